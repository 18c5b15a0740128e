import { Button } from '@site/primitives';
import { counted } from '@site/primitives/core';
import { useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { DeckCard } from '../../core/analysis/deckCard';
import {
  canMulligan,
  deal,
  draw,
  keep,
  mulligan,
  putOnBottom,
  type Game,
} from '../../core/analysis/sampleHand';
import { mainTypeOf } from '../../core/cards/cardFacts';
import { countCards, onBoard } from '../../core/decklist/decklist';
import { CardPicture } from '../card/CardPicture';
import { Row } from '../controls';
import { CardTable, Remark } from './parts';
import type { ToolProps } from './toolProps';

const MAX_LIBRARY = 10_000;

const Choose = styled(Button)`
  width: 100%;
  margin-top: 6px;
  padding-inline: 0;
`;

function describe({ hand, library, mulligans, isKept, toBottom, draws }: Game, lands: number): string {
  if (toBottom > 0) return `Choose ${toBottom} to put on the bottom of the library.`;
  return [
    `${hand.length} in hand, ${counted(lands, 'land')} among them. ${library.length} in the library.`,
    mulligans > 0 && !isKept && `Keep, and ${mulligans} must go to the bottom.`,
    draws > 0 && `${draws} drawn.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function Table({ library }: { library: DeckCard[] }): ReactElement {
  const [game, setGame] = useState(() => deal(library.length, Math.random));
  const drawButton = useRef<HTMLButtonElement>(null);
  const hand = game.hand.flatMap((place) => (library[place] ? { place, card: library[place].card } : []));
  const lands = hand.filter(({ card }) => mainTypeOf(card) === 'Land').length;

  function bottom(place: number, button: HTMLElement): void {
    // The pressed button is about to go, and focus must not go with it.
    const others = [...(button.closest('ul')?.querySelectorAll('button') ?? [])].filter(
      (other) => other !== button,
    );
    (game.toBottom > 1 ? others[0] : drawButton.current)?.focus();
    setGame(putOnBottom(game, place));
  }

  return (
    <>
      <Row>
        <Button data-variant="solid" onClick={() => setGame(deal(library.length, Math.random))}>
          New hand
        </Button>
        <Button aria-disabled={!canMulligan(game)} onClick={() => setGame(mulligan(game, Math.random))}>
          Mulligan
        </Button>
        <Button aria-disabled={game.isKept} onClick={() => setGame(keep(game))}>
          Keep
        </Button>
        <Button
          ref={drawButton}
          aria-disabled={game.toBottom > 0 || game.library.length === 0}
          onClick={() => setGame(draw(game))}
        >
          Draw
        </Button>
        <Remark role="status">{describe(game, lands)}</Remark>
      </Row>
      <CardTable aria-label="Hand">
        {hand.map(({ place, card }) => (
          <li key={place}>
            <CardPicture card={card} />
            {game.toBottom > 0 && (
              <Choose
                aria-label={`To bottom: ${card.name}`}
                onClick={(event) => bottom(place, event.currentTarget)}
              >
                To bottom
              </Choose>
            )}
          </li>
        ))}
      </CardTable>
    </>
  );
}

export function SampleHand({ cards }: ToolProps): ReactElement {
  const main = onBoard(cards, 'main');
  const size = countCards(main);
  if (size === 0) return <Remark>The main deck has no cards to draw.</Remark>;
  if (size > MAX_LIBRARY) return <Remark>A deck of {size} cards is too large to shuffle.</Remark>;
  const library = main.flatMap((card) => Array<DeckCard>(card.quantity).fill(card));
  return <Table key={size} library={library} />;
}
