import { Link, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Reference } from '../../core/views';

const Nav = styled.nav`
  margin-bottom: 6px;
  font: 15px/1.3 ${token('font-body')};
  overflow-wrap: anywhere;
  ol {
    display: flex;
    flex-wrap: wrap;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li::after {
    margin: 0 0.5em;
    color: ${token('muted')};
    content: '›' / '';
  }
  a {
    display: inline-block;
    padding: 3px 0;
    color: ${token('accent')};
    text-underline-offset: 0.2em;
  }
  a:not(:hover) {
    text-decoration: none;
  }
  @media print {
    display: none;
  }
`;

export function Breadcrumbs({ trail }: { trail: Reference[] }): ReactElement {
  return (
    <Nav aria-label="Breadcrumb">
      <ol>
        {trail.map(({ title, href }) => (
          <li key={href}>
            <Link href={href}>{title}</Link>
          </li>
        ))}
      </ol>
    </Nav>
  );
}
