import { expect, it } from 'vitest';
import { documentsOf } from '../../testing/documents';
import { spotsOf } from '../walk';
import { factEntriesOf } from './factEntries';

function listed(markdown) {
  const entries = documentsOf({ Notes: `## Thing\n${markdown}` })
    .flatMap(spotsOf)
    .flatMap((spot) => factEntriesOf(spot, 'Notes', { pageHref: () => '/Notes' }));
  return entries.map(({ title, facts }) => `${title} = ${facts.map((fact) => fact.join(': ')).join('; ')}`);
}

it.each([
  ['a fact box', '- **Kind:** *Inn*\n- **Beds:** 4', ['Thing = Kind: Inn; Beds: 4']],
  ['one in a callout', '> [!info]\n> - **Kind:** Inn', ['Thing = Kind: Inn']],
  [
    'a spell’s level',
    '- **Level:** 1st-level abjuration (bard, cleric; ritual)',
    ['Thing = Level: 1; School: Abjuration; Class: Bard, Cleric; Ritual: Yes'],
  ],
  ['a person’s level', '- **Class:** 2nd-level wizard', ['Thing = Class: 2nd-level wizard']],
  [
    'labelled lines',
    '*Evocation cantrip*\n\n**Range:** Touch\n**Time**: 1 action\n\n**Lasts:** A day',
    ['Thing = Level: Cantrip; School: Evocation; Range: Touch; Time: 1 action; Lasts: A day'],
  ],
  [
    'stat blocks',
    '> [!statblock] Thing\n> _Tiny beast (fish), unaligned_\n>\n> - **AC:** 9\n\n> [!statblock] Pike\n> - **AC:** 12',
    ['Thing = Size: Tiny; Type: Beast; Alignment: Unaligned; AC: 9', 'Pike = AC: 12'],
  ],
  ['a remark', '**Note:** Mind the step.', []],
  ['a spoiler', '> [!spoiler]\n> > [!statblock] Pike\n> > - **AC:** 12', []],
])('reads %s', (_, markdown, expected) => {
  expect(listed(markdown)).toEqual(expected);
});
