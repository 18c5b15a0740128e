import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseMap } from './parseMap';

const HEAD = 'title: Isle\nsize: 200 x 100\n';
const PLACES = `${HEAD}places:
  - name: Noël's Café
    kind: Port
    at: 50, 75
  - { name: The Bleak, kind: region, at: '200,0', link: Moors }
  - { name: Unsung, at: '1,1', link: false }
`;

describe('parseMap', () => {
  it('gives each linked place a pin, as fractions of the picture', () => {
    const { value, problems } = parseMap(PLACES);
    expect(problems).toEqual([]);
    expect(value).toMatchObject({ width: 1800, height: 900, description: 'A map of Isle' });
    expect(value?.pins).toEqual([
      {
        id: 'noels-cafe',
        label: "Noël's Café",
        target: "Noël's Café",
        kind: 'port',
        x: 0.25,
        y: 0.75,
        line: 4,
      },
      { id: 'the-bleak', label: 'The Bleak', target: 'Moors', kind: 'region', x: 1, y: 0, line: 7 },
    ]);
  });

  it.each([
    ['a byte-order mark and CRLF', Buffer.from(`\ufeff${PLACES.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${PLACES}`, 'utf16le')],
    ['Windows-1252', Buffer.from(PLACES, 'latin1')],
  ])('reads a file saved with %s', (_, bytes) => {
    expect(parseMap(bytes)).toEqual(parseMap(PLACES));
  });

  it('takes a list with nothing under it as empty', () => {
    expect(parseMap(`${HEAD}forests:\n`).value?.forests).toEqual([]);
  });

  it.each([
    ['title: Isle', 1, '"size" is missing'],
    ['title: Isle\nsize: 0 x 100', 2, 'such as 600 x 420'],
    ['title: Isle\nsize: wide', 2, 'such as 600 x 420'],
    ['title: Isle\nsize: 10 x 9000', 2, 'at most four times'],
    [`${HEAD}version: 2`, 3, '"version"'],
    [`${HEAD}forrests: []`, 3, '"forrests" is not a known field'],
    [`${HEAD}land:\n  - 1,1 9,1 9,9\n  - 1,1 9;1 9,9`, 5, '"9;1" is not a point'],
    [`${HEAD}land:\n  - 1,1 9,1`, 4, 'at least three points'],
    [`${HEAD}roads:\n  - 1,1 90000,1`, 4, '"90000,1" is far off the 200 x 100 map'],
    [`${HEAD}compass: 210,50`, 3, 'between 0,0 and 200,100'],
    [`${HEAD}places:\n  - { name: A, at: 5,5 }`, 4, 'inside { }, put them in quotes'],
    [`${HEAD}places:\n  - { name: A, kind: city, at: '5,5' }`, 4, '"capital"'],
    [`${HEAD}realms:\n  - colour: 'red"/><image'\n    outline: 1,1 9,1 9,9`, 4, 'Write a colour'],
    [`${HEAD}places:\n  - { name: Ash, at: '5,5' }\n  - { name: ASH, at: '9,9' }`, 5, '"Ash" on line 4'],
  ])('reports the line and cause in %j', (source, line, cause) => {
    expect(parseMap(source).problems[0]).toEqual({ line, message: expect.stringContaining(cause) });
  });

  it('answers any damaged file with a map or a problem', () => {
    const damage = fc.tuple(fc.nat(PLACES.length), fc.nat(8), fc.string({ maxLength: 6 }));
    fc.assert(
      fc.property(damage, ([start, length, insert]) => {
        const { value, problems } = parseMap(PLACES.slice(0, start) + insert + PLACES.slice(start + length));
        if (!value) expect(problems.length).toBeGreaterThan(0);
        for (const { x, y } of value?.pins ?? []) expect(x >= 0 && x <= 1 && y >= 0 && y <= 1).toBe(true);
      }),
      { seed: 7, numRuns: 150 },
    );
  });
});
