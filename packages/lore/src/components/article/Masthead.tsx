import { Link, PageTitle, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { BookPlace, Reference } from '../../core/views';
import { Breadcrumbs } from '../finding/Breadcrumbs';
import { Tags } from '../finding/Tags';

export interface MastheadProps {
  title: string;
  description?: string;
  trail?: Reference[];
  tags?: Reference[];
  lookUp?: BookPlace['lookUp'];
  sheet?: Reference;
}

const Header = styled.header`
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
  p + ul {
    margin-top: 12px;
  }
  & > a {
    display: inline-block;
    margin: 6px 20px 0 0;
    padding: 4px 0;
    color: ${token('accent')};
    font: 15px/1.3 ${token('font-body')};
    @media print {
      display: none;
    }
  }
`;

export function Masthead({
  title,
  description,
  trail = [],
  tags = [],
  lookUp,
  sheet,
}: MastheadProps): ReactElement {
  return (
    <Header>
      {trail.length > 0 && <Breadcrumbs trail={trail} />}
      <PageTitle>{title}</PageTitle>
      {description && <p>{description}</p>}
      {tags.length > 0 && <Tags tags={tags} />}
      {lookUp && <Link href={lookUp.href}>{`List and filter this chapter’s ${lookUp.count} entries`}</Link>}
      {sheet && <Link href={sheet.href}>{sheet.title}</Link>}
    </Header>
  );
}
