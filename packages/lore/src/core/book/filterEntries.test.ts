import { expect, it } from 'vitest';
import { FEN_ENTRIES } from '../../testing/fenEntries';
import { createEntryFilter, withoutGlossaries } from './filterEntries';

const apply = (query) => createEntryFilter(FEN_ENTRIES)(Object.fromEntries(new URLSearchParams(query)));
const offered = (query) =>
  apply(query).facets.map(
    ({ label, options }) => `${label}: ${options.map(({ text, count }) => `${text} ×${count}`).join(', ')}`,
  );

it.each([
  ['in=Creatures', ['Elver', 'Pike', 'Gnat']],
  ['class=wizard', ['Damp', 'Déluge']],
  ['class=DRUID&level=1', ['Drench']],
  ['q=deluge+feet', ['Déluge']],
  ['q=toast&utm_source=chat&__proto__=1', ['Elver']],
  ['level=9', []],
])('%s leaves %j', (query, titles) => {
  expect(apply(query).shown.map(({ title }) => title)).toEqual(titles);
});

it('offers a chapter’s short facts, in order of size', () => {
  expect(offered('in=creatures')).toEqual([
    'Chapter: Spells ×3, Creatures ×3',
    'Challenge: 1/8 ×1, 1/2 ×1, 2 ×1',
  ]);
  expect(offered('in=spells')).toContain('Range: 60 feet ×1, 1,000 feet ×1, Touch ×1');
});

it('counts what each choice would leave, and keeps one that leaves nothing', () => {
  expect(offered('class=wizard')).toEqual(
    expect.arrayContaining(['Class: Bard ×1, Druid ×2, Wizard ×2', 'Level: Cantrip ×1, 10 ×1']),
  );
  expect(offered('level=9')).toContain('Level: Cantrip ×1, 1 ×1, 10 ×1, 9 ×0');
});

const entry = (title, facts) => ({ title, href: '/', chapter: 'Fen', facts: Object.entries(facts) });

it('takes a fact’s spellings as one, and offers last a fact with one value', () => {
  const { facets } = createEntryFilter([
    entry('Eel', { Licence: 'Open', CR: '1' }),
    entry('Pike', { Licence: 'Open', AC: '9' }),
    entry('Gnat', { Licence: 'Open', 'Armor Class': '12' }),
    entry('Newt', { Challenge: '2' }),
  ])({});
  expect(facets.map(({ key }) => key)).toEqual(['challenge', 'armour-class', 'licence']);
});

it('leaves out a list of terms, but not entries whose prose has the same labels', () => {
  const prose = 'It lies in the reeds until the punt has gone by';
  const kept = withoutGlossaries([
    entry('Customs', { Poling: prose, Wading: prose, Luck: 'None' }),
    entry('Eel', { Habit: prose, Lair: prose }),
    entry('Pike', { Size: 'Large', Habit: prose }),
    entry('Inn', { Beds: '4' }),
  ]);
  expect(kept.map(({ title }) => title)).toEqual(['Eel', 'Pike', 'Inn']);
});
