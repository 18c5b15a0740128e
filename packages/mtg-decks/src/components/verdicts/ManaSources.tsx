import { counted } from '@site/primitives/core';
import type { CSSProperties, ReactElement } from 'react';
import type { ManaBalance } from '../../core/analysis/statistics';
import { TONES } from '../../core/art/palette';
import { MANA_NAMES } from '../../core/mana/colours';
import { ManaSymbol } from '../mana/ManaText';
import { Bar, Figures } from './parts';

/** What each colour's costs ask for, beside what makes that colour. */
export function ManaBalanceTable({ balance }: { balance: ManaBalance[] }): ReactElement {
  const allPips = balance.reduce((total, { pips }) => total + pips, 0);
  const mostPips = Math.max(...balance.map(({ pips }) => pips));
  const mostSources = Math.max(1, ...balance.map(({ lands, otherSources }) => lands + otherSources));
  return (
    <Figures>
      <thead>
        <tr>
          <th scope="col">Colour</th>
          <th scope="col">Pips</th>
          <th scope="col">Sources</th>
        </tr>
      </thead>
      <tbody>
        {balance.map(({ mana, pips, lands, otherSources }) => (
          <tr key={mana} style={{ '--tone': TONES[mana] } as CSSProperties}>
            <th scope="row">
              <span aria-hidden>
                <ManaSymbol symbol={mana} />
              </span>{' '}
              {MANA_NAMES[mana]}
            </th>
            <td style={{ width: '42%' }}>
              <b>{pips}</b> ({Math.round((100 * pips) / allPips)}%)
              <Bar style={{ '--share': pips / mostPips } as CSSProperties} />
            </td>
            <td>
              <b>{lands + otherSources}</b> ({counted(lands, 'land')})
              <Bar style={{ '--share': (lands + otherSources) / mostSources } as CSSProperties} />
            </td>
          </tr>
        ))}
      </tbody>
    </Figures>
  );
}
