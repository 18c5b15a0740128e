import { Link, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Backlink } from '../../core/views';
import { bareList, quietLink } from './looks';

const List = styled.ul`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  gap: 14px 28px;
  color: ${token('muted')};
  font: 15px/1.45 ${token('font-body')};
  overflow-wrap: anywhere;
  a {
    ${quietLink}
    color: ${token('accent')};
    font: 600 16px/1.5 ${token('font-display')};
  }
  b {
    color: ${token('ink')};
    font-weight: 600;
  }
`;

/** The pages that link to one, each with the sentence that does. */
export function Backlinks({ backlinks }: { backlinks: Backlink[] }): ReactElement {
  return (
    <List>
      {backlinks.map(({ title, href, sentence: [before, words, after] }) => (
        <li key={href}>
          <Link href={href}>{title}</Link>
          {(before || after) && (
            <div>
              {before}
              <b>{words}</b>
              {after}
            </div>
          )}
        </li>
      ))}
    </List>
  );
}
