import { buttonLook, PageTitle } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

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

export function MapHeader({ title, pngHref }: { title: string; pngHref?: string }): ReactElement {
  return (
    <Header>
      <PageTitle>{title}</PageTitle>
      {pngHref && (
        <a href={pngHref} target="_blank" rel="noopener" aria-description="Opens in a new tab">
          Open PNG
        </a>
      )}
    </Header>
  );
}
