import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseDocument } from '../../node/markdown/parseDocument';
import { FEN_DICE } from '../../testing/dice';
import { documentsOf } from '../../testing/documents';
import { plainText } from '../plainText';
import type { Inline } from '../tree';
import { allBlocks, inlinesIn, runsOf } from '../walk';
import { createRollMarker } from './markRolls';
import { resultFor } from './resultFor';
import type { DiceRules } from './types';

const marked = (markdown: string, rules?: DiceRules) =>
  allBlocks(
    createRollMarker(rules)(documentsOf({ Note: markdown })[0]!.entries.flatMap(({ blocks }) => blocks)),
  );

const rollsIn = (markdown: string, rules?: DiceRules) =>
  inlinesIn(marked(markdown, rules)).filter((inline) => inline.type === 'roll');

const formulasIn = (markdown: string, rules?: DiceRules) =>
  rollsIn(markdown, rules).map(({ roll }) => ('formula' in roll ? roll.formula : roll.own.name));

const statBlock = (...lines: string[]) =>
  ['[!statblock] Eel', '', ...lines].map((line) => `> ${line}`).join('\n');

describe('in prose', () => {
  test.each([
    ['It bites for 7 (2d4 + 2), or 1d6−1.', ['2d4 + 2', '1d6−1']],
    ['Roll a d20! Then d%, 4d6kh3 and 4dF.', ['d20', 'd%', '4d6kh3', '4dF']],
    ['Versatile 1d8/1d10, and +1d4 fire', ['1d8', '1d10', '1d4']],
    ['3d6 x 10 gp, 1d6 + 1st level, 2d6 + 10%, 1d4 + 1/2 level', ['3d6 x 10', '1d6', '2d6', '1d4']],
    ['Roll a **D6**, or 2D6 or D8+1.', ['D6', '2D6', 'D8+1']],
    ['造成2d6点伤害', ['2d6']],
    ['- *a ==d8==*\n\n> [!note]\n> d10[^1]\n\n[^1]: d12', ['d8', 'd10', 'd12']],
    ['`dice: 1d8`, `dice:D7`, `dice: 2d6*10|avg`, `dice-mod: 4dF`', ['1d8', '1d7', '2d6×10', '4dF']],
    ['*Melee Weapon Attack:* +5 to hit, reach 5 ft.', ['d20 + 5']],
    ['> **ATK:** −1 | **Bite:** d4+4', ['d20 − 1', 'd4+4']],
    ['**ATK:** 0, with 0 luck and 1 (1d1) damage', ['d20 + 0', '1d1']],
    ['**Skills** Stealth +6, Animal Handling -1', ['d20 + 6', 'd20 − 1']],
    ['| STR | DEX |\n|-|-|\n| 8 (-1) | 14 (+2) |', ['d20 − 1', 'd20 + 2']],
    ['***Spit (Recharge 5–6).***', ['d6']],
  ])('%s', (markdown, formulas) => expect(formulasIn(markdown)).toEqual(formulas));

  test.each([
    '3D, D&D, M4d6, R2D2, 4d6x, add6, the 2d map, 3df, d7, 1.5d6, £2d6, 5d12h',
    'Room D6, square D4 and vitamin D3',
    'id 9f3a-4d12-93fa, 4d12-9f3a, d20.png and https://example.org/2d6',
    '[2d6](https://example.org), [[Note|d20]], `2d6` and\n\n```\n2d6\n```',
    '1000d6, 101d6+1d4, 1,000d6 and 2d6+9999999',
    'A +1 sword gives a +2 to hit. You gain +1 to hit. It was -5 outside. **Attack:** +1 bonus',
    '# 2d6 things',
  ])('nothing in: %s', (markdown) => expect(formulasIn(markdown)).toEqual([]));

  test('a roll is named by the words that open its item, and holds its punctuation', () => {
    expect(rollsIn('***Bite (action).*** *Hit:* 7 (2d6).')).toEqual([
      { type: 'roll', text: '(2d6).', span: [1, 4], roll: { formula: '2d6', about: 'Bite' } },
    ]);
  });

  test('marking changes no word', () => {
    const words = fc.constantFrom(
      '2d6',
      'd20',
      '+3',
      ' to hit',
      '(',
      ')',
      '.',
      ' ',
      '"',
      'ATK: ',
      'poling roll',
    );
    fc.assert(
      fc.property(fc.array(words, { maxLength: 12 }), (parts) => {
        const children: Inline[] = [parts.join('')];
        const blocks = createRollMarker(FEN_DICE)([{ type: 'paragraph', children }]);
        return blocks.flatMap(runsOf).map(plainText).join('') === parts.join('');
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('a plugin’s roll that cannot be made is shown and warned of, and one on a table links to it', () => {
    const { value, problems } = parseDocument('`dice: 2d6!!` `dice: [[Fen/Finds^loot]]` `dice: #npc`', {
      path: 'a.md',
    });
    expect(inlinesIn(value.entries[0].blocks)).toMatchObject([
      { type: 'code', text: '2d6!!' },
      { type: 'wikiLink', target: 'Fen/Finds#^loot', children: ['Finds'] },
    ]);
    expect(problems.map(({ message }) => message)).toEqual([
      'This roll needs its plugin, so it is shown, but cannot be rolled.',
      'This roll needs its plugin, so it is left out.',
    ]);
  });
});

describe('in a stat block', () => {
  const eel = statBlock(
    '- **Armour Class:** 14 (+2 shield)',
    '- **Proficiency Bonus:** +2',
    '- **Saving throws:** Dex +4',
    '',
    '| FUE |',
    '| - |',
    '| 12 (+1) |',
    '',
    '**Lash.** Strikes at +5 to hit for +3 damage.',
  );

  test('saves, abilities and attacks roll, and other numbers do not', () => {
    expect(formulasIn(eel)).toEqual(['d20 + 4', 'd20 + 1', 'd20 + 5']);
  });

  test('a world says what bonuses are added to', () => {
    expect(formulasIn(eel, { bonus: '2d6' })[0]).toBe('2d6 + 4');
    expect(formulasIn(eel, { bonus: 'none' })).toEqual([]);
  });
});

test('a game’s own roll is found by its words, with any need before them', () => {
  const rolls = rollsIn('Make a Choppy poling roll, a poling roll, but no poling rollers.', FEN_DICE);
  expect(rolls.map(({ text, roll }) => [text, 'own' in roll && roll.need])).toEqual([
    ['Choppy poling roll,', 'choppy'],
    ['poling roll,', undefined],
  ]);
});

describe('a table', () => {
  function tableOf(head: string, numbers: string[]) {
    const rows = numbers.map((number, index) => `| ${number} | ${'abcdef'[index]} |`);
    return marked([`| ${head} | Find |`, '|-|-|', ...rows].join('\n')).find(
      (block) => block.type === 'table',
    )!;
  }

  test.each([
    ['d6', ['1–3', '4, 5', '**6**'], 'd6', { 1: 'a', 3: 'a', 5: 'b', 6: 'c' }],
    ['**D100**', ['01-50', '51 — 95', '96–00'], 'D100', { 1: 'a', 95: 'b', 100: 'c' }],
    ['d%', ['01–99', '00'], 'd%', { 99: 'a', 100: 'b' }],
    ['d100', ['00–49', '50–99'], 'd100', { 100: 'a', 99: 'b' }],
    ['`dice: 1d10`', ['1 to 9', '0'], '1d10', { 9: 'a', 10: 'b' }],
    ['Roll (2d6+1)', ['6 or less', '7–9', '10+'], '2d6+1', { 3: 'a', 7: 'b', 13: 'c' }],
    ['d8', ['<3', '3.', '≥4'], 'd8', { 2: 'a', 3: 'b', 4: 'c' }],
    ['Roll', ['2–6', '7–12'], '2d6', { 7: 'b' }],
    ['d6', ['1', '6'], 'd6', { 3: 'The table has no row for this.' }],
  ])('headed %s, with rows %j', (head, numbers, formula, expected) => {
    const table = tableOf(head, numbers);
    expect(table.dice?.formula).toBe(formula);
    for (const [total, text] of Object.entries(expected))
      expect(resultFor(table, Number(total)).lines).toEqual([text]);
  });

  test.each([
    ['Dice', ['1', '2', '3', '4', '5', '6']],
    ['Level', ['1', '2', '3', '4']],
    ['Roll', ['1', '5']],
    ['d6 damage', ['Club', 'Oar']],
  ])('headed %s, with rows %j, is not rolled on', (head, numbers) => {
    expect(tableOf(head, numbers).dice).toBeUndefined();
  });

  test('in two halves gives only the half that was rolled, with the heads of several columns', () => {
    const [table] = marked(
      '| d4 | Who? | Mood | d4 | Who? | Mood |\n|-|-|-|-|-|-|\n|1-2|Eel|Sly|3-4|Heron|Grim|',
    ).filter((block) => block.type === 'table');
    expect(resultFor(table!, 3)).toMatchObject({
      result: { row: 0, column: 3, end: 6 },
      lines: ['Who? Heron', 'Mood: Grim'],
    });
  });
});
