import { token } from '@site/primitives';
import { counted } from '@site/primitives/core';
import type { CSSProperties, ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ManaBalance } from '../../core/analysis/statistics';
import { TONES } from '../../core/art/palette';
import { nameOf } from '../../core/legality/finding';
import { MANA_NAMES } from '../../core/mana/colours';
import type { ColourVerdict } from '../../core/manaBase/judgeMana';
import type { SourceCount } from '../../core/manaBase/sources';
import { PlainList } from '../controls';
import { ManaSymbol } from '../mana/ManaText';
import { Bar } from '../tools/parts';
import { Badge, type Tone } from './parts';

const VERDICTS: Record<ColourVerdict['verdict'], [Tone, string]> = {
  enough: ['good', 'Enough'],
  stretched: ['fair', 'Stretched'],
  short: ['bad', 'Short'],
};

const Colour = styled.li`
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: 5px 10px;
  padding: 8px 0;
  font-variant-numeric: tabular-nums;
  > :nth-child(n + 3),
  > div {
    grid-column: 1 / -1;
  }
  small {
    color: ${token('muted')};
    font-size: 0.93em;
  }
`;

/** A faint bar of all the sources, a solid one of those in time for the greediest spell, and a notch at `--mark`. */
const Gauge = styled.div`
  position: relative;
  border-radius: 0 4px 4px 0;
  background: ${token('tint')};
  > :first-child {
    position: absolute;
    opacity: 0.35;
  }
  &[data-marked='true']::after {
    position: absolute;
    inset-block: -3px;
    left: calc(var(--mark) * 100% - 2px);
    border-left: 2px solid ${token('ink')};
    content: '';
  }
`;

function describeSources({ lands, fetchLands, spells }: SourceCount): string {
  const parts = [
    counted(lands, 'land'),
    fetchLands && counted(fetchLands, 'fetch land'),
    spells && `${spells} from spells`,
  ];
  return parts.filter(Boolean).join(' + ');
}

function describeNeed({ greediest: { deckCard }, spells, short }: ColourVerdict): string {
  const name = nameOf(deckCard);
  return short > 0
    ? ` Too few for ${short} of ${counted(spells, 'spell')}, such as ${name}.`
    : ` ${name} needs the most.`;
}

interface ManaSourcesProps {
  balance: ManaBalance[];
  /** A deck that cannot be judged has none. */
  verdicts?: ColourVerdict[];
}

/** What makes each colour, against what its costs need. */
export function ManaSources({ balance, verdicts = [] }: ManaSourcesProps): ReactElement {
  const allPips = balance.reduce((total, { pips }) => total + pips, 0);
  const longest = Math.max(
    1,
    ...balance.map(({ sources }) => sources.total),
    ...verdicts.map(({ greediest }) => greediest.needs),
  );
  return (
    <PlainList aria-label="Sources of each colour">
      {balance.map(({ mana, pips, sources }) => {
        const judged = verdicts.find((one) => one.mana === mana);
        const needs = judged?.greediest.needs ?? 0;
        const inTime = judged?.greediest.has ?? sources.total;
        const [tone, word] = judged ? VERDICTS[judged.verdict] : [];
        const shares = {
          '--tone': TONES[mana],
          '--share': sources.total / longest,
          '--mark': needs / longest,
        };
        return (
          <Colour key={mana}>
            <span>
              <span aria-hidden>
                <ManaSymbol symbol={mana} />
              </span>{' '}
              {MANA_NAMES[mana]}: <b>{counted(inTime, 'source')}</b>
              {judged && ` by turn ${judged.greediest.turn}, needs ${needs}`}
            </span>
            {tone && <Badge data-tone={tone}>{word}</Badge>}
            <Gauge data-marked={Boolean(judged)} style={shares as CSSProperties}>
              <Bar />
              <Bar style={{ '--share': inTime / longest } as CSSProperties} />
            </Gauge>
            <small>
              {inTime < sources.total && `${sources.total} in all: `}
              {describeSources(sources)}, for {counted(pips, 'pip')} ({Math.round((100 * pips) / allPips)}%).
              {judged && describeNeed(judged)}
            </small>
          </Colour>
        );
      })}
    </PlainList>
  );
}
