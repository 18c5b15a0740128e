import { Link, paperLook, smallCapitals, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { BookPlace, Reference } from '../../core/views';

const Nav = styled.nav`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px 12px;
  font: 15px/1.3 ${token('font-body')};
  overflow-wrap: anywhere;
  a {
    color: ${token('accent')};
  }
  a[rel] {
    ${paperLook}
    padding: 12px 16px;
    font: 600 17px/1.3 ${token('font-display')};
    text-decoration: none;
  }
  a[rel]:hover {
    text-decoration: underline;
  }
  a[rel='next'] {
    grid-column: 2;
    text-align: right;
  }
  a:not([rel]) {
    grid-column: 1 / -1;
    justify-self: center;
    padding: 8px;
  }
  small {
    ${smallCapitals}
    display: block;
  }
  @media print {
    display: none;
  }
`;

function Turn({ rel, label, to }: { rel: string; label: string; to: Reference }): ReactElement {
  return (
    <Link href={to.href} rel={rel}>
      <small>{label}</small> {to.title}
    </Link>
  );
}

/** The pages before and after this one in each book that holds it, and that book's contents. */
export function BookTurns({ places = [] }: { places?: BookPlace[] }): ReactElement[] {
  return places.map(({ book, previous, next }) => (
    <Nav key={book.href} aria-label={`Chapters of ${book.title}`}>
      {previous && <Turn rel="prev" label="Previous" to={previous} />}
      {next && <Turn rel="next" label="Next" to={next} />}
      <Link href={book.href}>{`Contents of ${book.title}`}</Link>
    </Nav>
  ));
}
