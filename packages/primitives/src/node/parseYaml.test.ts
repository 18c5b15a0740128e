import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { parseYaml } from './parseYaml';

const shelf = z.strictObject({
  name: z.string(),
  jars: z.array(z.strictObject({ label: z.string(), grams: z.number() })),
});
const GOOD = 'name: Spices\njars:\n  - label: Cumin\n    grams: 40\n  - label: Sumac\n    grams: 25\n';

describe('parseYaml', () => {
  it('gives the value, and the line of any field', () => {
    const { value, problems, lineOf } = parseYaml(GOOD, shelf);
    expect(problems).toEqual([]);
    expect(value.jars[1]).toEqual({ label: 'Sumac', grams: 25 });
    expect([lineOf(['jars', 1, 'grams']), lineOf(['jars', 1, 'absent'])]).toEqual([6, 5]);
  });

  it.each([
    ['a wrong type', 'grams: 25', 'grams: lots', 6, /"grams".*expected number/],
    ['a missing field', '    grams: 25\n', '', 5, /"grams" is missing/],
    ['an unknown field', 'grams: 40', 'grams: 40\n    lid: tin', 5, /"lid" is not a known field/],
    ['a repeated field', 'grams: 40', 'grams: 40\n    grams: 50', 5, /not valid YAML.*unique/],
    ['an unquoted colon', 'Sumac', 'Sumac: ground', 5, /not valid YAML.*quotes/],
  ])('names the line of %s', (_name, from, to, line, message) => {
    const { value, problems } = parseYaml(GOOD.replace(from, to), shelf);
    expect(value).toBeUndefined();
    expect(problems).toEqual([{ line, message: expect.stringMatching(message) }]);
  });

  it.each([
    ['capitals in field names', GOOD.replace('jars', 'Jars').replaceAll('grams', 'GRAMS')],
    ['a number in quotes', GOOD.replace('40', '"40"')],
    ['no-break spaces', GOOD.replaceAll(' ', '\u00a0')],
    ['flags that say it is public', `draft: false\npublish: true\n${GOOD}`],
    ['a code fence', `\`\`\`yaml\n${GOOD}\`\`\`\n`],
    ['an optional field left empty', `${GOOD}note:\n`],
  ])('reads a file with %s the same', (_name, typed) => {
    const withNote = shelf.extend({ note: z.string().optional() });
    expect(parseYaml(typed, withNote).value).toEqual(parseYaml(GOOD, withNote).value);
  });

  it.each([
    ['Chilli #2', 'Chilli #2'],
    ['Rule #1: mind the gap.', 'Rule #1: mind the gap.'],
    ['Chilli #2 # too hot for Gran', 'Chilli #2'],
    ['#113399', '#113399'],
    ['#fa3 # warm', '#fa3'],
    ['#1 Chilli', '#1 Chilli'],
    ['Chilli # the hot one', 'Chilli'],
    ['"Chilli" #2', 'Chilli'],
  ])('reads %s as %s', (typed, name) => {
    expect(parseYaml(GOOD.replace('Spices', typed), shelf)).toMatchObject({ value: { name }, problems: [] });
    expect(parseYaml(`- ${typed}\n`, z.array(z.string())).value).toEqual([name]);
  });

  it.each(['Chilli #hot', 'Chilli # 2'])(
    'says to quote %s, which may or may not end in a comment',
    (typed) => {
      expect(parseYaml(GOOD.replace('Sumac', typed), shelf).problems).toEqual([
        { line: 5, severity: 'warning', message: expect.stringContaining('put quotes') },
      ]);
    },
  );

  it('says to quote an item that holds a colon', () => {
    const rules = z.object({ rules: z.array(z.string()) });
    expect(parseYaml('rules:\n  - Rule one: mind the gap', rules).problems).toEqual([
      { line: 2, message: expect.stringContaining('Put quotes') },
    ]);
  });

  it('counts lines from where the YAML starts in its file', () => {
    expect(parseYaml('name: []\njars: []', shelf, 2).problems[0].line).toBe(2);
  });

  it('gives either a value or a problem with a line, whatever the input', () => {
    const pieces = fc.constantFrom(...GOOD.split(/(?<=\s)/), '*a', '&a', '"', '[', '\t', '---\n', '? ');
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
        const { value, problems } = parseYaml(parts.join(''), shelf);
        expect(value === undefined).toBe(problems.length > 0);
        expect(problems.every(({ line }) => line >= 1)).toBe(true);
      }),
    );
  });
});
