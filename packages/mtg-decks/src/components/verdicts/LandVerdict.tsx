import { counted } from '@site/primitives/core';
import type { ReactElement } from 'react';
import type { LandCount } from '../../core/manaBase/landCount';
import { Row } from '../controls';
import { Remark } from '../tools/parts';
import { Badge, type Tone } from './parts';

const VERDICTS: Record<NonNullable<LandCount['verdict']>, [Tone, string]> = {
  few: ['bad', 'Too few'],
  right: ['good', 'About right'],
  many: ['fair', 'More than usual'],
};

/** The number of lands, against Karsten's formula. */
export function LandVerdict({ count }: { count: LandCount }): ReactElement {
  const { lands, spellLands, averageManaValue, cheapSpells, unreadSpells, fewest, most, verdict } = count;
  const [tone, words] = verdict ? VERDICTS[verdict] : (['unknown', 'Not judged'] as const);
  return (
    <>
      <Row style={{ justifyContent: 'space-between', flexWrap: 'nowrap', paddingTop: 8 }}>
        <span>
          <b>{counted(lands, 'land')}</b>
          {spellLands > 0 && ` and ${counted(spellLands, 'spell')} with a land on the back`}; the formula
          gives {unreadSpells > 0 && 'at\u00a0most\u00a0'}
          <b>{most.toFixed(1)}</b>
        </span>
        <Badge data-tone={tone} style={{ flex: 'none' }}>
          {words}
        </Badge>
      </Row>
      <Remark>
        That is for an average mana value of {averageManaValue.toFixed(2)} and{' '}
        {counted(cheapSpells, 'cheap spell')} to draw or ramp.
        {unreadSpells > 0 &&
          ` With no rules text for ${counted(unreadSpells, 'other')}, it could be as low as ${fewest.toFixed(1)}.`}
      </Remark>
    </>
  );
}
