import { token } from '@site/primitives';
import { useMemo, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { DeckCard } from '../../core/analysis/deckCard';
import { cardsSeenBy, drawOdds, formatOdds } from '../../core/analysis/drawOdds';
import { drawTargets } from '../../core/analysis/drawTargets';
import { countCards, onBoard } from '../../core/decklist/decklist';
import { Field, Row } from '../controls';
import { Columns } from './Columns';
import { Remark } from './parts';

const MAX_WANTED = 10;
const MAX_TURN = 20;
const CHARTED_TURNS = 8;

const Result = styled.p`
  margin: 12px 0 0;
  strong {
    color: ${token('accent')};
    font: 600 1.9em ${token('font-display')};
  }
`;

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

interface CountFieldProps {
  label: string;
  value: number;
  max: number;
  onChange: (value: number) => void;
}

function CountField({ label, value, max, onChange }: CountFieldProps): ReactElement {
  return (
    <Field>
      {label}
      <select value={value} onChange={({ target }) => onChange(Number(target.value))}>
        {upTo(max).map((count) => (
          <option key={count}>{count}</option>
        ))}
      </select>
    </Field>
  );
}

export function DrawOdds({ cards }: { cards: DeckCard[] }): ReactElement {
  const targets = useMemo(() => drawTargets(onBoard(cards, 'main')), [cards]);
  const [targetId, setTargetId] = useState<string>();
  const [atLeast, setAtLeast] = useState(1);
  const [turn, setTurn] = useState(3);
  // In a game of more than two, as Commander is, everyone draws on the first turn.
  const [isOnThePlay, setOnThePlay] = useState(onBoard(cards, 'commander').length === 0);

  const target = targets.find(({ id }) => id === targetId) ?? targets[0];
  if (!target) return <Remark>The main deck has no cards to draw.</Remark>;

  const library = countCards(onBoard(cards, 'main'));
  const oddsBy = (byTurn: number): number =>
    drawOdds({ library, copies: target.copies, seen: cardsSeenBy(byTurn, isOnThePlay), atLeast });
  const firstCharted = Math.max(0, turn - CHARTED_TURNS);

  return (
    <>
      <Row style={{ marginTop: 10 }}>
        <CountField label="At least" value={atLeast} max={MAX_WANTED} onChange={setAtLeast} />
        <Field style={{ flex: '1 1 160px' }}>
          of
          <select
            aria-label="of which card or group"
            value={target.id}
            onChange={(event) => setTargetId(event.target.value)}
          >
            {[...new Set(targets.map(({ kind }) => kind))].map((kind) => (
              <optgroup key={kind} label={kind}>
                {targets
                  .filter((option) => option.kind === kind)
                  .map(({ id, label, copies }) => (
                    <option key={id} value={id}>{`${label} (${copies})`}</option>
                  ))}
              </optgroup>
            ))}
          </select>
        </Field>
        <CountField label="by turn" value={turn} max={MAX_TURN} onChange={setTurn} />
        <Field>
          <input
            type="checkbox"
            checked={isOnThePlay}
            onChange={(event) => setOnThePlay(event.target.checked)}
          />
          On the play
        </Field>
      </Row>
      <Result role="status">
        <strong>{formatOdds(oddsBy(turn))}</strong> after seeing{' '}
        {Math.min(cardsSeenBy(turn, isOnThePlay), library)} of {library} cards, with no mulligan
      </Result>
      <Columns
        label="Odds by turn"
        columns={upTo(CHARTED_TURNS).map((place) => {
          const charted = firstCharted + place;
          const value = formatOdds(oddsBy(charted));
          const description = `Turn ${charted}: ${value}`;
          return {
            label: `T${charted}`,
            value,
            share: oddsBy(charted),
            description,
            isFaint: charted !== turn,
          };
        })}
      />
    </>
  );
}
