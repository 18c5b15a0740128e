import { WorldMap, type WorldMapProps } from '@site/lore';
import type { ReactElement } from 'react';
import { decodeLeniently } from '../../addresses';
import { SiteLink } from '../../navigation/SiteLink';
import { useUrlHash } from '../../navigation/useUrlQuery';

export default function MapScreen(props: Omit<WorldMapProps, 'selectedId' | 'linkComponent'>): ReactElement {
  const [hash] = useUrlHash();
  return <WorldMap {...props} selectedId={decodeLeniently(hash)} linkComponent={SiteLink} />;
}
