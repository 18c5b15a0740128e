import { WorldMap, type WorldMapProps } from '@site/lore';
import { buttonLook, PageTitle } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { decodeLeniently } from '../../addresses';
import { SiteLink } from '../../navigation/SiteLink';
import { useUrlHash } from '../../navigation/useUrlQuery';

interface MapScreenProps extends Pick<WorldMapProps, 'picture' | 'alt' | 'pins'> {
  title: string;
  pngHref: string;
}

const Header = styled.header`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 8px 16px;
  margin-bottom: 12px;
  && h1 {
    margin: 0;
  }
  a {
    ${buttonLook}
  }
`;

export default function MapScreen({ title, pngHref, ...map }: MapScreenProps): ReactElement {
  const [hash] = useUrlHash();
  return (
    <>
      <Header>
        <PageTitle>{title}</PageTitle>
        <a href={pngHref} target="_blank" rel="noopener">
          Open PNG
        </a>
      </Header>
      <WorldMap {...map} selectedId={decodeLeniently(hash)} linkComponent={SiteLink} />
    </>
  );
}
