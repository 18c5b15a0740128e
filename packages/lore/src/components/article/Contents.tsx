import { paperLook, smallCapitals, token } from '@site/primitives';
import { useEffect, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useCurrentHeading } from './useCurrentHeading';

export interface ContentsItem {
  id: string;
  title: string;
  children?: ContentsItem[];
}

/** From here up, the list has a column of its own beside the text. */
export const BESIDE = '@container (min-width: 860px)';

/** Above the text, a list with more sections or more lines than these is folded, or it would fill a phone. */
const MOST_UNFOLDED = { sections: 4, lines: 10 };

const Nav = styled.nav`
  position: relative;
  min-width: 0;
  font: 15px/1.3 ${token('font-body')};
  overflow-wrap: anywhere;
  & > span,
  summary {
    ${smallCapitals}
  }
  details {
    ${paperLook}
    padding: 0 16px;
  }
  details[open] {
    padding-bottom: 12px;
  }
  summary {
    padding: 14px 0;
    cursor: pointer;
  }
  details ~ * {
    display: none;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  ol:not(li > *) > li {
    margin-top: 4px;
  }
  ol ol {
    display: flex;
    flex-wrap: wrap;
    column-gap: 14px;
  }
  a {
    display: inline-block;
    padding: 4px 0;
    color: ${token('ink')};
    text-decoration-color: ${token('muted')};
    text-decoration-style: dotted;
    text-underline-offset: 0.2em;
  }
  a:hover {
    color: ${token('accent')};
    text-decoration: underline;
  }
  ol:not(li > *) > li > a {
    font: 600 1.05em/1.3 ${token('font-display')};
  }

  ${BESIDE} {
    overflow-y: auto;
    scrollbar-width: thin;
    & > ol {
      margin-top: 8px;
      border-left: 1px solid ${token('muted')};
    }
    details {
      display: none;
    }
    details ~ *,
    ol ol {
      display: block;
    }
    a {
      display: block;
      padding: 3px 0 3px 12px;
      border-left: 3px solid transparent;
      outline-offset: -2px;
      text-decoration: none;
    }
    ol ol a {
      padding-left: 24px;
    }
    a[aria-current] {
      border-color: ${token('accent')};
      color: ${token('accent')};
    }
  }
  @media print {
    display: none;
  }
`;

function Items({ items, current }: { items: ContentsItem[]; current?: string }): ReactElement {
  return (
    <ol>
      {items.map(({ id, title, children = [] }) => (
        <li key={id}>
          <a href={`#${encodeURIComponent(id)}`} aria-current={id === current ? 'location' : undefined}>
            {title}
          </a>
          {children.length > 0 && <Items items={children} current={current} />}
        </li>
      ))}
    </ol>
  );
}

export function Contents({ items }: { items: ContentsItem[] }): ReactElement {
  const nav = useRef<HTMLElement>(null);
  const ids = items.flatMap((item) => [item, ...(item.children ?? [])]).map(({ id }) => id);
  const current = useCurrentHeading(ids);

  useEffect(() => {
    // A list taller than the window follows the reader. `scrollIntoView` would move the page as well.
    const link = nav.current?.querySelector<HTMLElement>('[aria-current]');
    if (link) nav.current?.scrollTo({ top: link.offsetTop - nav.current.clientHeight / 2 });
  }, [current]);

  return (
    <Nav ref={nav} aria-label="Contents">
      {(items.length > MOST_UNFOLDED.sections || ids.length > MOST_UNFOLDED.lines) && (
        <details>
          <summary>Contents</summary>
          <Items items={items} />
        </details>
      )}
      <span aria-hidden>Contents</span>
      <Items items={items} current={current} />
    </Nav>
  );
}
