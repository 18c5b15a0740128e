import { Button, buttonByArrow } from '@site/primitives';
import { foldText, groupBy } from '@site/primitives/core';
import { useState, type ReactElement } from 'react';
import type { Piece } from '../../core/playtest/game';
import { faceUp } from '../../core/playtest/sides';
import { CardPicture } from '../card/CardPicture';
import { Field } from '../controls';
import { Remark } from '../tools/parts';
import { Caption, CardChoices, Choices } from './looks';
import { PictureButton } from './PictureButton';
import { ZONE_NAMES, type Pile, type Table, type View } from './table';
import { Tray } from './Tray';
import { newSeed } from './useGame';

interface PickerProps {
  table: Table;
  /** Each stack is copies of one card. */
  stacks: Piece[][];
  from: View;
}

function Picker({ table: { cardOf, open }, stacks, from }: PickerProps): ReactElement {
  return (
    <CardChoices aria-label="Cards" onKeyDown={(event) => buttonByArrow(event, 'across')?.focus()}>
      {stacks.map(([piece, ...copies], index) => {
        if (!piece) return null;
        const label = `${copies.length > 0 ? `${copies.length + 1} ` : ''}${faceUp(cardOf(piece)).name}`;
        return (
          <li key={piece.id}>
            <PictureButton
              label={label}
              tabIndex={index === 0 ? 0 : -1}
              onClick={() => open({ kind: 'card', id: piece.id, from })}
            >
              <CardPicture card={cardOf(piece)} sizes="auto, 130px" />
              <Caption>{label}</Caption>
            </PictureButton>
          </li>
        );
      })}
    </CardChoices>
  );
}

/** A pile that lies face up, latest card first. */
export function PileTray({ table, zone }: { table: Table; zone: Pile }): ReactElement {
  const stacks = table.game.zones[zone].map((piece) => [piece]).reverse();
  return (
    <Tray title={`${ZONE_NAMES[zone]} (${stacks.length})`} onClose={() => table.open()}>
      {stacks.length > 0 ? (
        <Picker table={table} stacks={stacks} from={{ kind: 'pile', zone }} />
      ) : (
        <Remark>There are no cards here.</Remark>
      )}
    </Tray>
  );
}

/** The library by name, so that searching it gives away nothing of its order. */
export function LibraryTray({ table }: { table: Table }): ReactElement {
  const { game, play, open, cardOf } = table;
  const { library } = game.zones;
  const [top] = library;
  const [query, setQuery] = useState('');
  const matches = library
    .filter((piece) => {
      const { name, typeLine, oracleText } = cardOf(piece);
      const text = foldText(`${name} ${typeLine} ${oracleText ?? ''}`);
      return foldText(query)
        .split(' ')
        .every((word) => text.includes(word));
    })
    .sort((a, b) => a.card.name.localeCompare(b.card.name, 'en') || a.id - b.id);

  return (
    <Tray title={`Library (${library.length})`} onClose={() => open()}>
      {top && game.turn > 0 && (
        <Choices>
          <Button
            onClick={() => {
              play({ kind: 'shuffle', seed: newSeed() });
              open();
            }}
          >
            Shuffle
          </Button>
          <Button onClick={() => open({ kind: 'top', seen: [top.id] })}>Look at top</Button>
          <Button
            onClick={() => {
              play({ kind: 'move', id: top.id, to: 'graveyard' });
              open();
            }}
          >
            Mill one
          </Button>
        </Choices>
      )}
      <Field style={{ width: '100%' }}>
        Search
        <input
          type="search"
          placeholder="Name, type or rules"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </Field>
      {/* A steady height, so that the field stays put while it is typed in. */}
      <div style={{ minHeight: '66dvh' }}>
        <Remark role="status">
          {matches.length > 0 ? 'Taking a card shuffles the rest.' : 'No card was found.'}
        </Remark>
        <Picker
          table={table}
          stacks={[...groupBy(matches, ({ card }) => [card.name]).values()]}
          from={{ kind: 'pile', zone: 'library' }}
        />
      </div>
    </Tray>
  );
}

/** The top of the library, to scry, surveil or dig through. */
export function TopTray({ table, seen }: { table: Table; seen: number[] }): ReactElement {
  const { library } = table.game.zones;
  const next = library.find(({ id }) => !seen.includes(id));
  const shown = next ? library.slice(0, library.indexOf(next)) : library;
  return (
    <Tray title="Top of the library" onClose={() => table.open()}>
      <Button
        data-first
        aria-disabled={!next}
        onClick={() => next && table.open({ kind: 'top', seen: [...seen, next.id] })}
      >
        Look at one more
      </Button>
      <Remark>
        {shown.length > 0
          ? 'The top card is first. Choose one to move it.'
          : 'None that you have seen is on top.'}
      </Remark>
      <Picker table={table} stacks={shown.map((piece) => [piece])} from={{ kind: 'top', seen }} />
    </Tray>
  );
}
