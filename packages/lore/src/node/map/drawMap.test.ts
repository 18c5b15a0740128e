import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawMap } from './drawMap';
import { boxAround, overlaps } from './geometry';
import { roundLength } from './layers/cartouche';
import { drawTerrain } from './layers/terrain';
import { placeNames } from './lettering/placeNames';
import { parseMap } from './parseMap';
import { surveyMap } from './survey';

// The map is as wide as the sheet, so that its points need no converting.
function mapOf(fields: object) {
  const { value, problems } = parseMap(
    JSON.stringify({ title: 'Isle', size: '1800 x 900', ...fields }, null, 1),
  );
  expect(problems).toEqual([]);
  return value!;
}

const square = (left: number, top: number, side: number) =>
  `${left},${top} ${left + side},${top} ${left + side},${top + side} ${left},${top + side}`;

const ISLE = {
  cartouche: '1500,700',
  compass: '1500,200',
  ships: ['1000,700'],
  land: [square(100, 100, 500)],
  lakes: [square(300, 300, 100)],
  flats: [square(560, 300, 100)],
  realms: [{ colour: '#aa3322', outline: square(0, 0, 350) }],
  rivers: ['380,350 640,500'],
  ranges: [{ width: 60, ridge: '200,200 400,200' }],
  forests: [square(200, 450, 80)],
  places: [{ name: 'Ash', at: '500,250' }],
};

describe('drawMap', () => {
  it('draws the same picture from the same seed, and another from another', () => {
    const { svg, problems } = drawMap(mapOf(ISLE));
    expect(problems).toEqual([]);
    expect(svg === drawMap(mapOf(ISLE)).svg).toBe(true);
    expect(svg === drawMap(mapOf({ ...ISLE, seed: 2 })).svg).toBe(false);
  });

  it('writes names as outlines, never as markup or text', () => {
    const name = '<script>&"';
    const { svg } = drawMap(mapOf({ title: name, cartouche: '900,200', places: [{ name, at: '900,600' }] }));
    expect(svg).not.toMatch(/script|&|<text/);
  });

  it('copes with lines that go nowhere', () => {
    const dot = '50,50 50,50 50,50';
    const map = mapOf({
      land: [dot],
      rivers: [dot],
      ranges: [{ width: 10, ridge: dot }],
      captions: [{ text: 'Here', along: dot }],
    });
    expect(drawMap(map).svg).not.toMatch(/NaN|Infinity|undefined/);
  });

  it('warns of a name that has no room, and of letters that it cannot draw', () => {
    const along = '200,200 400,200';
    const map = mapOf({
      captions: [
        { text: 'First', along },
        { text: 'Second', along },
      ],
      places: [{ name: '東 Gate', at: '900,600' }],
    });
    expect(drawMap(map).problems).toEqual([
      {
        line: map.captions[1]?.line,
        severity: 'warning',
        message: expect.stringContaining('"Second" runs into'),
      },
      { line: map.places[0]?.line, severity: 'warning', message: expect.stringMatching(/fonts lack: 東$/) },
    ]);
  });

  it('moves a name inwards from the edge of the sheet', () => {
    expect(drawMap(mapOf({ places: [{ name: 'Easternmost', at: '1750,400' }] })).problems).toEqual([]);
  });

  it.each([
    [103, 100],
    [99, 50],
    [34, 20],
    [0.17, 0.1],
  ])('gives a scale with room for %d a round length of %d', (room, length) => {
    expect(roundLength(room)).toBe(length);
  });
});

describe('placeNames', () => {
  it('never lets two names touch without a warning', () => {
    const spot = fc.tuple(fc.integer({ min: 500, max: 800 }), fc.integer({ min: 300, max: 500 }));
    fc.assert(
      fc.property(fc.array(spot, { minLength: 4, maxLength: 8 }), (spots) => {
        const map = mapOf({ places: spots.map((at, index) => ({ name: `Market ${index}`, at: at.join() })) });
        const { letterings, problems } = placeNames(map, surveyMap(map), []);
        expect(letterings).toHaveLength(spots.length);
        const touching = letterings.filter(({ boxes }, index) =>
          letterings
            .slice(0, index)
            .some((earlier) => earlier.boxes.some((a) => boxes.some((b) => overlaps(a, b)))),
        );
        expect(touching.length).toBeLessThanOrEqual(problems.length);
      }),
      { seed: 7, numRuns: 12 },
    );
  });

  it('keeps a name off the road out of town', () => {
    const centreOfName = (roads: string[]) => {
      const map = mapOf({ roads, places: [{ name: 'Ash', at: '500,500' }] });
      return placeNames(map, surveyMap(map), []).letterings[0]!.boxes[1]!.left;
    };
    expect(centreOfName([])).toBeGreaterThan(500);
    expect(centreOfName(['500,500 800,500'])).toBeLessThan(500);
  });
});

describe('drawTerrain', () => {
  it('plants trees on land only, and not under names', () => {
    const map = mapOf({
      land: [square(100, 100, 400)],
      lakes: [square(200, 200, 100)],
      forests: [square(0, 0, 600)],
    });
    const svg = drawTerrain(map, surveyMap(map), [boxAround({ x: 400, y: 400 }, 30)]);
    const trees = [...svg.matchAll(/translate\((\S+) (\S+)\)/g)].map(
      ([, x, y]) => [Number(x), Number(y)] as const,
    );
    const near = (x: number, y: number, reach: number) =>
      trees.filter((tree) => Math.abs(tree[0] - x) < reach && Math.abs(tree[1] - y) < reach).length;
    expect(near(400, 250, 25)).toBeGreaterThan(5);
    expect({ lake: near(250, 250, 25), name: near(400, 400, 30), sea: near(40, 300, 40) }).toEqual({
      lake: 0,
      name: 0,
      sea: 0,
    });
  });
});

describe('surveyMap', () => {
  it('draws a shared border once, where both realms meet', () => {
    const realms = [square(100, 100, 200), square(300, 100, 200)].map((outline) => ({
      colour: '#aa3322',
      outline,
    }));
    const survey = surveyMap(mapOf({ realms }));
    expect(survey.borders).toHaveLength(7);
    const [west, east] = survey.realms.map(
      ({ outline }) => new Set(outline.map(({ x, y }) => `${x.toFixed(3)},${y.toFixed(3)}`)),
    );
    expect([...west!].filter((point) => east!.has(point)).length).toBeGreaterThan(75);
  });
});
