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
    ['an unquoted colon', 'Sumac', 'Sumac: ground', 5, /not valid YAML/],
  ])('names the line of %s', (_name, from, to, line, message) => {
    const { value, problems } = parseYaml(GOOD.replace(from, to), shelf);
    expect(value).toBeUndefined();
    expect(problems).toEqual([{ line, message: expect.stringMatching(message) }]);
  });

  it.each([
    ['capitals in field names', GOOD.replace('jars', 'Jars').replaceAll('grams', 'GRAMS')],
    ['a number in quotes', GOOD.replace('40', '"40"')],
    ['no-break spaces', GOOD.replaceAll(' ', '\u00a0')],
    ['a code fence', `\`\`\`yaml\n${GOOD}\`\`\`\n`],
    ['an optional field left empty', `${GOOD}note:\n`],
  ])('reads a file with %s the same', (_name, typed) => {
    const withNote = shelf.extend({ note: z.string().optional() });
    expect(parseYaml(typed, withNote).value).toEqual(parseYaml(GOOD, withNote).value);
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
