import { token } from '@site/primitives';
import { useMemo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ManaBalance } from '../../core/analysis/statistics';
import { namesOf } from '../../core/legality/finding';
import { MANA_NAMES } from '../../core/mana/colours';
import { judgeMana, type Demand, type ManaVerdict } from '../../core/manaBase/judgeMana';
import type { CardDataProps } from '../../lookup/useCards';
import { PlainList } from '../controls';
import { ManaText } from '../mana/ManaText';
import { Remark } from '../tools/parts';
import type { ToolProps } from '../tools/toolProps';
import { Heading } from '../viewer/Heading';
import { LandVerdict } from './LandVerdict';
import { ManaSources } from './ManaSources';
import { DeckCardLink, Folded, Points } from './parts';

const MOST_UNFOLDED = 5;

const HardCard = styled.li`
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 12px;
  padding: 5px 0;
  color: ${token('ink')};
  font-variant-numeric: tabular-nums;
  > :last-child {
    color: ${token('muted')};
  }
`;

function HardCards({ demands, data }: { demands: Demand[]; data: CardDataProps }): ReactElement {
  return (
    <PlainList>
      {demands.map(({ deckCard, cost, mana, turn, has, needs }) => (
        <HardCard key={deckCard.key}>
          <span>
            <DeckCardLink deckCard={deckCard} data={data} /> <ManaText text={cost} />
          </span>
          <span>
            {has} of {needs} {mana.map((one) => MANA_NAMES[one].toLowerCase()).join(' or ')} by turn {turn}
          </span>
        </HardCard>
      ))}
    </PlainList>
  );
}

function Assumptions({ method: { cards, lands } }: Pick<ManaVerdict, 'method'>): ReactElement {
  return (
    <Folded label="What the method assumes">
      <Points>
        <li>
          The aim is to have a spell’s colours on curve about nine times in ten, on the play, once you have
          enough lands. The table is for {cards} cards with {lands} lands, and is scaled for other sizes. A
          spell is short when it lacks a whole source or more.
        </li>
        <li>
          A gold card needs one more of each colour, and no card needs more than all the lands. Spells are
          cast for their printed cost, with X as 2 and life for Phyrexian mana.
        </li>
        <li>
          A land counts in full, even if it enters tapped or limits what its mana buys. A fetch land counts
          for each colour that it can find in this deck.
        </li>
        <li>
          Up to mana value 3, a rock counts 0.75, and a mana creature or a spell that finds a land 0.5, but
          only towards dearer spells. Treasures and rituals do not count, as far as the card data tells them
          apart.
        </li>
        <li>
          The land formula goes by the average mana value, and takes off 0.28 for each spell of mana value 2
          or less that draws or ramps. A spell with a land on its back is half a land. Within one land for
          every 30 cards is about right.
        </li>
      </Points>
    </Folded>
  );
}

/** The deck's colours and lands, judged by Frank Karsten's methods. A cube has only its counts. */
export function Mana({ cards, data, isCube, balance }: ToolProps & { balance: ManaBalance[] }): ReactElement {
  const judged = useMemo(() => (isCube ? undefined : judgeMana(cards)), [cards, isCube]);
  const verdict = typeof judged === 'object' ? judged : undefined;
  const { hardest = [], idleLands = [] } = verdict ?? {};
  return (
    <>
      <div>
        <Heading>Pips and mana sources</Heading>
        {balance.length > 0 ? (
          <ManaSources balance={balance} verdicts={verdict?.colours} />
        ) : (
          <Remark>No known cost here needs a colour.</Remark>
        )}
        {idleLands.length > 0 && <Remark>No mana is counted for {namesOf(idleLands)}.</Remark>}
        {typeof judged === 'string' && <Remark>The mana is not judged, as {judged}.</Remark>}
      </div>
      {verdict && (
        <div>
          <Heading>Land count</Heading>
          <LandVerdict count={verdict.landCount} />
          <div style={{ marginTop: 20 }}>
            <Heading>Hardest to cast on curve</Heading>
          </div>
          {hardest.length > 0 ? (
            <HardCards demands={hardest.slice(0, MOST_UNFOLDED)} data={data} />
          ) : (
            <Remark>Every spell has the sources that it needs.</Remark>
          )}
          {hardest.length > MOST_UNFOLDED && (
            <Folded label={`${hardest.length - MOST_UNFOLDED} more`}>
              <HardCards demands={hardest.slice(MOST_UNFOLDED)} data={data} />
            </Folded>
          )}
          <Remark>
            Sources and lands are judged by Frank Karsten’s table and formula of 2022, from{' '}
            <cite>How Many Sources Do You Need to Consistently Cast Your Spells?</cite> and{' '}
            <cite>How Many Lands Do You Need in Your Deck?</cite>
          </Remark>
          <Assumptions method={verdict.method} />
        </div>
      )}
    </>
  );
}
