import { counted } from '@site/primitives/core';
import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { deckPrice, formatPrices } from '../../core/analysis/deckPrice';
import { pluralOf } from '../../core/analysis/groupCards';
import { deckStatistics, TOP_OF_CURVE } from '../../core/analysis/statistics';
import { Legality } from '../verdicts/Legality';
import { Mana } from '../verdicts/Mana';
import { Heading } from '../viewer/Heading';
import { Columns, type Column } from './Columns';
import { DrawOdds } from './DrawOdds';
import { Bar, Figures, Remark } from './parts';
import type { ToolProps } from './toolProps';

const Sections = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, max(320px, 40%)), 1fr));
  gap: 24px 40px;
  padding-top: 4px;
`;

function curveColumns(curve: number[]): Column[] {
  return curve.map((count, manaValue) => {
    const label = manaValue === TOP_OF_CURVE ? `${manaValue}+` : String(manaValue);
    const description = `Mana value ${label}: ${counted(count, 'card')}`;
    return { label, value: String(count), share: count / Math.max(1, ...curve), description };
  });
}

export function Statistics(props: ToolProps): ReactElement {
  const { cards, isCube } = props;
  const { curve, averageManaValue, types, balance, unknown } = useMemo(() => deckStatistics(cards), [cards]);
  const price = deckPrice(cards);
  const hasData = cards.some(({ card }) => card.typeLine);
  const commonest = Math.max(...types.map(({ count }) => count));

  return (
    <>
      {!isCube && (
        <Sections style={{ marginBottom: 20 }}>
          <Legality {...props} />
        </Sections>
      )}
      {!hasData && <Remark>The charts and the mana verdict need card data, and there is none yet.</Remark>}
      {hasData && unknown > 0 && (
        <Remark>The charts leave out {counted(unknown, 'card')} with no data.</Remark>
      )}
      <Sections>
        {hasData && (
          <>
            <div>
              <Heading>Mana curve</Heading>
              <Columns label="Mana curve" columns={curveColumns(curve)} />
              {averageManaValue !== undefined && (
                <Remark>
                  Average mana value <b>{averageManaValue.toFixed(2)}</b>, lands aside.
                </Remark>
              )}
            </div>
            <div>
              <Heading>Card types</Heading>
              <Figures aria-label="Card types">
                <tbody>
                  {types.map(({ type, count }) => (
                    <tr key={type}>
                      <th scope="row">{pluralOf(type)}</th>
                      <td style={{ width: '1%', textAlign: 'right' }}>
                        <b>{count}</b>
                      </td>
                      <td>
                        <Bar style={{ '--share': count / commonest } as CSSProperties} />
                      </td>
                    </tr>
                  ))}
                </tbody>
              </Figures>
              <Remark>
                Each card counts once: an artifact creature as a creature, and any land as a land.
              </Remark>
            </div>
            <Mana {...props} balance={balance} />
          </>
        )}
        {!isCube && (
          <div>
            <Heading>Odds of drawing</Heading>
            <DrawOdds cards={cards} />
            <Remark>These count the library, so no commander, and a card under each of its types.</Remark>
          </div>
        )}
        {price && (
          <div>
            <Heading>Price</Heading>
            <Remark>
              <b>{formatPrices(price)}</b> for the deck and its sideboard{price.date && `, on ${price.date}`}.
              {price.unpriced > 0 && ` That leaves out ${counted(price.unpriced, 'card')} with no price.`}
            </Remark>
          </div>
        )}
      </Sections>
    </>
  );
}
