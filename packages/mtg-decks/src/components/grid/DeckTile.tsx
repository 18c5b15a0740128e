import { buttonLook, Link, paperLook, token } from '@site/primitives';
import { memo, useMemo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { toneGradient } from '../../core/art/palette';
import { hrefOfCard } from '../../core/shelf/deckIndex';
import type { ShelfSlot } from '../../core/shelf/shelfSlot';
import type { CardLookUp } from '../../lookup/useCards';
import { CardPicture } from '../card/CardPicture';
import { ColourPips } from '../mana/ColourPips';

// Tiles in a row are equally tall. The link is pinned to the foot, as stretching to it would lay out each twice.
const Tile = styled.li`
  position: relative;
  container-type: inline-size;
  /* Far from the screen, a tile is not laid out and fetches no picture. */
  content-visibility: auto;
  contain-intrinsic-height: auto 360px;
  ${paperLook}
  @media (prefers-reduced-motion: no-preference) {
    transition: translate 0.15s;
    &:has(a:hover, a:focus-visible) {
      translate: 0 -3px;
    }
  }
  &[data-placeholder='true'] {
    outline: 2px dashed #a59d8f;
    outline-offset: -2px;
    background: none;
    box-shadow: none;
  }
`;

const Body = styled.div`
  padding: 5cqw 5cqw calc(5cqw + 50px);
  overflow-wrap: break-word;
  h2,
  h3 {
    margin: 10px 0 0;
    font: 600 clamp(14px, 8cqw, 19px) / 1.2 ${token('font-display')};
  }
  p {
    margin: 8px 0 0;
    color: ${token('muted')};
  }
`;

const Foot = styled.div`
  position: absolute;
  inset: 0;
  display: flex;
  align-items: end;
  padding: 5cqw;
  a {
    ${buttonLook}
    flex: 1;
    padding-inline: 2px;
    /* Clear of a notice at the foot of the window. */
    scroll-margin-bottom: 48px;
    font-size: min(1em, 11.5cqw);
  }
  /* The whole tile is the link. */
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
`;

const Colours = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  margin-top: 6px;
  font-size: 1.1em;
  line-height: 1;
  i {
    flex: 1;
    height: 3px;
    border-radius: 2px;
  }
`;

interface DeckTileProps {
  slot: ShelfSlot;
  cardFor: CardLookUp['cardFor'];
  /** The deck's cards that a search has found. */
  found?: string[];
  startsRow: boolean;
  loading: 'lazy' | 'eager';
  sizes: string;
  onIntent?: () => void;
}

export const DeckTile = /* @__PURE__ */ memo(function DeckTile(props: DeckTileProps): ReactElement {
  const { slot, cardFor, found = [], startsRow, loading, sizes, onIntent } = props;
  const { key, name, href, colours, description, note, group } = slot;
  const Name = group ? 'h3' : 'h2';
  const [firstFound] = found;
  const preview = useMemo(() => cardFor(slot.preview), [cardFor, slot.preview]);
  return (
    <Tile data-placeholder={!href} data-starts-row={startsRow}>
      <Body>
        <CardPicture card={preview} loading={loading} sizes={sizes} />
        <Name>{name}</Name>
        {colours && (
          <Colours>
            <ColourPips colours={colours} />
            <i style={{ background: toneGradient(colours) }} />
          </Colours>
        )}
        {note && (
          <p>
            <i>{note}</i>
          </p>
        )}
        {description && <p>{description}</p>}
        {firstFound && (
          <p>
            Plays <b>{firstFound}</b>
            {found.length > 1 && ` and ${found.length - 1} more`}
          </p>
        )}
      </Body>
      {href && (
        <Foot>
          <Link
            href={firstFound ? hrefOfCard(href, firstFound) : href}
            aria-label={`View Decklist: ${name}`}
            aria-haspopup="dialog"
            data-deck={key}
            onPointerEnter={onIntent}
            onFocus={onIntent}
          >
            View Decklist
          </Link>
        </Foot>
      )}
    </Tile>
  );
});
