import { Icon, Link, smallCapitals, token } from '@site/primitives';
import { useEffect, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Branches } from '../../core/views';
import { bareList, FOLDER_ICON, quietLink } from './looks';

const Nav = styled.nav`
  position: relative;
  min-width: 0;
  overflow-y: auto;
  font: 15px/1.3 ${token('font-body')};
  overflow-wrap: anywhere;
  scrollbar-width: thin;
  & > span {
    ${smallCapitals}
    display: block;
    margin-bottom: 6px;
  }
  ul {
    ${bareList}
  }
  ul ul {
    margin-left: 7px;
    padding-left: 8px;
    border-left: 1px solid ${token('muted')};
  }
  a {
    ${quietLink}
    display: flex;
    gap: 6px;
    padding: 3px 0;
    color: ${token('ink')};
    outline-offset: -2px;
  }
  svg {
    color: ${token('muted')};
    font-size: 12px;
    translate: 0 2px;
  }
  a:hover,
  a[aria-current] {
    color: ${token('accent')};
  }
  a[aria-current] {
    font-weight: 600;
  }
  i {
    color: ${token('muted')};
  }
  @media print {
    display: none;
  }
`;

function Items({ items, all }: Branches): ReactElement {
  return (
    <ul>
      {items.map(({ title, href, count, isCurrent, inside }) => (
        <li key={href}>
          <Link href={href} aria-current={isCurrent ? 'page' : undefined}>
            {count !== undefined && <Icon path={FOLDER_ICON} />}
            {title}
          </Link>
          {inside && inside.items.length > 0 && <Items {...inside} />}
        </li>
      ))}
      {all && (
        <li>
          <Link href={all.href}>
            <i>{`All ${all.count} in ${all.title}`}</i>
          </Link>
        </li>
      )}
    </ul>
  );
}

/** The folders around a page, opened down to it. */
export function FolderTree({ tree }: { tree: Branches }): ReactElement {
  const nav = useRef<HTMLElement>(null);
  useEffect(() => {
    // `scrollIntoView` would move the page as well.
    const link = nav.current?.querySelector<HTMLElement>('[aria-current]');
    if (link) nav.current?.scrollTo({ top: link.offsetTop - nav.current.clientHeight / 2 });
  }, [tree]);

  return (
    <Nav ref={nav} aria-label="Browse" data-tree>
      <span aria-hidden>Browse</span>
      <Items {...tree} />
    </Nav>
  );
}
