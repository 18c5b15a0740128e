import { Button, Link, paperLook, token } from '@site/primitives';
import { counted } from '@site/primitives/core';
import { useMemo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ShelfSlot } from '../../core/shelf/shelfSlot';
import { PlainList } from '../controls';

const More = styled.div`
  margin-block: 20px;
  > button {
    display: flex;
    margin: 0 auto 20px;
  }
  details {
    ${paperLook}
  }
  summary {
    padding: 12px 16px;
    cursor: pointer;
  }
  ul {
    columns: 260px;
    padding: 0 16px 12px;
  }
  a {
    display: block;
    padding-block: 4px;
    color: ${token('accent')};
    break-inside: avoid;
    overflow-wrap: anywhere;
  }
`;

interface MoreDecksProps {
  slots: readonly ShelfSlot[];
  /** How many of them `onShow` gives tiles. */
  step: number;
  onShow: () => void;
}

/** The decks of a large shelf that have no tile yet. The links reach them with scripts off. */
export function MoreDecks({ slots, step, onShow }: MoreDecksProps): ReactElement {
  // Hundreds of links, which must not be made again for each key that is typed in the filter.
  const links = useMemo(
    () =>
      slots.flatMap(({ name, href }) =>
        href ? (
          <li key={href}>
            <Link href={href}>{name}</Link>
          </li>
        ) : (
          []
        ),
      ),
    [slots],
  );
  return (
    <More>
      <Button data-needs-script onClick={onShow}>
        Show {Math.min(slots.length, step)} more
      </Button>
      <details>
        <summary>{counted(links.length, 'more deck')}, by name</summary>
        <PlainList>{links}</PlainList>
      </details>
    </More>
  );
}
