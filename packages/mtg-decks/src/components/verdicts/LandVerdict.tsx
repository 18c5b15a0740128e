import { counted } from '@site/primitives/core';
import type { ReactElement } from 'react';
import type { LandCount } from '../../core/manaBase/landCount';
import { Row } from '../controls';
import { Remark } from '../tools/parts';
import { Badge, type Tone } from './parts';

const VERDICTS: Record<LandCount['verdict'], [Tone, string]> = {
  few: ['bad', 'Too few'],
  right: ['good', 'About right'],
  many: ['fair', 'More than usual'],
  enough: ['good', 'Enough'],
  open: ['unknown', 'It depends'],
};

/** The number of lands, against Karsten's formula. */
export function LandVerdict({ count }: { count: LandCount }): ReactElement {
  const { lands, spellLands, averageManaValue, cheapSpells, unreadSpells, fewest, most, verdict } = count;
  const [tone, words] = VERDICTS[verdict];
  return (
    <>
      <Row style={{ justifyContent: 'space-between', flexWrap: 'nowrap', paddingTop: 8 }}>
        <span>
          <b>{counted(lands, 'land')}</b>
          {spellLands > 0 && ` and ${counted(spellLands, 'spell')} with a land on the back`}; the formula
          gives{' '}
          <b>
            {unreadSpells > 0 && `${fewest.toFixed(1)}\u00a0to\u00a0`}
            {most.toFixed(1)}
          </b>
        </span>
        <Badge data-tone={tone} style={{ flex: 'none' }}>
          {words}
        </Badge>
      </Row>
      <Remark>
        That is for an average mana value of {averageManaValue.toFixed(2)} and{' '}
        {counted(cheapSpells, 'cheap spell')} to draw or ramp.
        {unreadSpells > 0 &&
          ` It is a range, as there is no rules text for ${counted(unreadSpells, 'other cheap spell')}.`}
        {verdict === 'open' &&
          ` The lands are enough if at least ${count.spellsWanted} of those can draw or ramp.`}
      </Remark>
    </>
  );
}
