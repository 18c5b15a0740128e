import { Link, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Listing } from '../../core/views';
import { bareList, quietLink } from './looks';

const List = styled.ul`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  gap: 18px 32px;
  font: 15px/1.45 ${token('font-body')};
  overflow-wrap: anywhere;
  a {
    ${quietLink}
    color: ${token('accent')};
    font: 600 18px/1.35 ${token('font-display')};
  }
  small {
    color: ${token('muted')};
    font-size: 13px;
  }
  div {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
    color: ${token('muted')};
  }
  &[data-long='true'] {
    display: block;
    columns: 12rem;
    li {
      padding: 3px 0;
      break-inside: avoid;
    }
    a {
      font: 16px/1.3 ${token('font-body')};
    }
  }
`;

export function NoteList({ notes }: Required<Pick<Listing, 'notes'>>): ReactElement {
  return (
    <List data-long={notes.every(({ summary }) => summary === undefined)}>
      {notes.map(({ title, href, context, summary }) => (
        <li key={href}>
          <Link href={href}>{title}</Link> {context && <small>{context}</small>}
          {summary && <div>{summary}</div>}
        </li>
      ))}
    </List>
  );
}
