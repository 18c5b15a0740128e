import { expect, it } from 'vitest';
import { documentsOf } from '../../testing/documents';
import { factEntriesOf } from './factEntries';

function listed(markdown) {
  const documents = documentsOf({ Notes: `## Thing\n${markdown}` });
  const entries = factEntriesOf(documents, 'Notes', { pageHref: () => '/Notes' });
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
  [
    'facts side by side, under a tier',
    '***Tier 2 Lurker***\n\n> **Guard:** 12 | **Wounds:** 4; **Bite:** Near | d6, **never** twice',
    ['Thing = Tier: 2; Guard: 12; Wounds: 4; Bite: Near | d6, never twice'],
  ],
  [
    'a level once',
    '*Level 2 illusion*\n\n**Range:** Self',
    ['Thing = Level: 2; School: Illusion; Range: Self'],
  ],
  [
    'fifth edition’s labels, which have no colon',
    '**Armor Class** 9\n**Speed** 5 ft.\n\n- **Challenge** 1/4\n- **Beware** of it',
    ['Thing = Armor Class: 9; Speed: 5 ft.; Challenge: 1/4'],
  ],
  [
    'headings that recur',
    '### Stats\n- **AC:** 9\n## Pike\n### Stats\n- **AC:** 12',
    ['Thing: Stats = AC: 9', 'Pike: Stats = AC: 12'],
  ],
  [
    'headings that recur inside others that do',
    '### Rules\n#### Stats\n- **AC:** 9\n## Pike\n### Rules\n#### Stats\n- **AC:** 12',
    ['Thing: Stats = AC: 9', 'Pike: Stats = AC: 12'],
  ],
  ['credits', '### Attribution\n- **Source:** A pamphlet', []],
  ['stressed words', '**Never** wade.\n**Always** pole.\n**Then** rest.', []],
  ['a remark', '**Note:** Mind the step.', []],
  ['a spoiler', '> [!spoiler]\n> > [!statblock] Pike\n> > - **AC:** 12', []],
])('reads %s', (_, markdown, expected) => {
  expect(listed(markdown)).toEqual(expected);
});
