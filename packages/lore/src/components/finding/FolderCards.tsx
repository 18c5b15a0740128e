import { Icon, Link, paperLook, token } from '@site/primitives';
import { counted } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Listing } from '../../core/views';
import { bareList, FOLDER_ICON, quietLink } from './looks';

const Cards = styled.ul`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
  gap: 16px;
  font: 15px/1.35 ${token('font-body')};
  overflow-wrap: anywhere;
  & > li {
    ${paperLook}
    padding: 16px 18px;
    border-top: 3px solid ${token('accent')};
  }
  & > li > a {
    display: flex;
    gap: 8px;
    color: ${token('accent')};
    font: 600 19px/1.25 ${token('font-display')};
  }
  small {
    color: ${token('muted')};
    font-size: 13px;
  }
  ul {
    ${bareList}
    margin-top: 6px;
    padding-top: 6px;
    border-top: 1px solid ${token('line')};
  }
  a {
    ${quietLink}
  }
  ul a {
    display: block;
    padding: 2px 0;
    overflow: hidden;
    color: ${token('ink')};
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

export function FolderCards({ folders }: Required<Pick<Listing, 'folders'>>): ReactElement {
  return (
    <Cards aria-label="Folders">
      {folders.map(({ title, href, count, sample }) => (
        <li key={href}>
          <Link href={href}>
            <Icon path={FOLDER_ICON} />
            {title}
          </Link>
          <small>{counted(count, 'note')}</small>
          {sample.length > 0 && (
            <ul>
              {sample.map((item) => (
                <li key={item.href}>
                  <Link href={item.href}>{item.title}</Link>
                </li>
              ))}
            </ul>
          )}
        </li>
      ))}
    </Cards>
  );
}
