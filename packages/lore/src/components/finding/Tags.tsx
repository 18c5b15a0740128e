import { Link, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Reference } from '../../core/views';
import { bareList, quietLink } from './looks';

const List = styled.ul`
  ${bareList}
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  font: 14px/1.3 ${token('font-body')};
  overflow-wrap: anywhere;
  a {
    ${quietLink}
    display: block;
    padding: 3px 10px;
    border: 1px solid ${token('line')};
    border-radius: 13px;
    background: ${token('tint')};
    color: ${token('ink')};
  }
  small {
    color: ${token('muted')};
  }
`;

export function Tags({ tags }: { tags: (Reference & { count?: number })[] }): ReactElement {
  return (
    <List aria-label="Tags">
      {tags.map(({ title, href, count }) => (
        <li key={href}>
          <Link href={href}>
            {`#${title}`} {count && <small>{count}</small>}
          </Link>
        </li>
      ))}
    </List>
  );
}
