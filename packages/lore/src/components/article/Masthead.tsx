import { PageTitle, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Header = styled.header`
  grid-area: masthead;
  max-width: 46rem;
  p {
    margin: 0;
    color: ${token('muted')};
    font: italic clamp(17px, 15px + 0.5cqi, 20px) / 1.45 ${token('font-body')};
    text-wrap: pretty;
  }
  h1 {
    margin-bottom: 0.25em;
  }
`;

export function Masthead({ title, description }: { title: string; description?: string }): ReactElement {
  return (
    <Header>
      <PageTitle>{title}</PageTitle>
      {description && <p>{description}</p>}
    </Header>
  );
}
