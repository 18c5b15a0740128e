import { seededRandom } from '@site/primitives/core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { EMPTY_LIST } from '../shopping/list';
import { planAsCalendar } from './calendar';
import { nameOfDay, today, weekFrom } from './days';
import { findRenamed, newMealsIn, refreshed, undoPlanChange, withMeal, withWeekListed } from './plan';
import { suggestRecipes } from './suggest';

const meal = (title, day, more = {}) => ({
  id: title + day.slice(-2),
  title,
  href: `/R/${title}`,
  day,
  factor: 1,
  serves: '4',
  ...more,
});
afterEach(() => vi.unstubAllEnvs());

describe('the calendar', () => {
  const calendar = (meals, now = '2026-03-01T12:00:00Z') =>
    planAsCalendar(meals, 'https://example.org/hobby/MealPlan#plan=x', new Date(now));
  const field = (text, name) => text.replaceAll('\r\n ', '').match(new RegExp(`(?<=^${name}[:;]).*`, 'gm'));

  it.each(['Europe/London', 'America/Los_Angeles', 'Pacific/Kiritimati', 'America/Havana'])(
    'has whole days over a change of clocks in %s',
    (zone) => {
      vi.stubEnv('TZ', zone);
      expect([today(new Date(2026, 2, 29, 0, 5)), today(new Date(2026, 2, 29, 23, 55))]).toEqual([
        '2026-03-29',
        '2026-03-29',
      ]);
      expect(weekFrom('2026-03-27').map(nameOfDay).slice(2, 6)).toEqual([
        'Sunday 29 Mar',
        'Monday 30 Mar',
        'Tuesday 31 Mar',
        'Wednesday 1 Apr',
      ]);
      const text = calendar(['2026-03-08', '2026-10-25', '2026-12-31'].map((day) => meal('Dal', day)));
      expect(field(text, 'DTSTART')).toEqual([
        'VALUE=DATE:20260308',
        'VALUE=DATE:20261025',
        'VALUE=DATE:20261231',
      ]);
      expect(field(text, 'DTEND')).toEqual([
        'VALUE=DATE:20260309',
        'VALUE=DATE:20261026',
        'VALUE=DATE:20270101',
      ]);
    },
  );

  it('escapes text, and folds by bytes between characters', () => {
    const title = `Rice, peas; a\\b\nEND:VEVENT ${'🍛é'.repeat(40)}`;
    const text = calendar([meal('Dal', '2026-03-29', { title, factor: 2 })]);
    expect(
      text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75 || /[\r\n]|\p{Cs}/u.test(line)),
    ).toEqual([]);
    expect(field(text, 'SUMMARY')).toEqual([`Rice\\, peas\\; a\\\\b\\nEND:VEVENT ${'🍛é'.repeat(40)}`]);
    expect(field(text, 'URL')).toEqual(['https://example.org/R/Dal?scale=2']);
  });

  it('gives a moved meal the same UID and a later number', () => {
    const dal = meal('Dal', '2026-03-29');
    const [first, second] = [
      calendar([dal]),
      calendar([{ ...dal, day: '2026-03-30' }], '2026-03-01T12:01:00Z'),
    ];
    expect(field(second, 'UID')).toEqual(field(first, 'UID'));
    expect(Number(field(second, 'SEQUENCE'))).toBeGreaterThan(Number(field(first, 'SEQUENCE')));
  });
});

describe('the list of a week', () => {
  const find = (href) => (href === '/R/Gone' ? undefined : { title: '', href, lines: ['1 onion'] });
  const week = (from, meals) => ({ days: weekFrom(from), today: from, meals, find });
  const listed = ({ recipes }) =>
    recipes.map(({ title, factor, lines }) => `${title} ${factor} ${lines.length}`);

  it('has each meal but leftovers and notes, once however often it is made, beside what was there', () => {
    const own = {
      ...EMPTY_LIST,
      extras: ['soap'],
      recipes: ['Cake', 'Dal'].map((title) => ({ title, href: `/R/${title}`, factor: 1, lines: [] })),
    };
    const meals = [
      meal('Dal', '2026-03-02', { factor: 1.5 }),
      meal('Dal', '2026-03-03', { isLeftovers: true }),
      meal('Out', '2026-03-04', { href: undefined }),
      meal('Dal', '2026-03-05'),
      meal('Gone', '2026-03-06'),
    ];
    const once = withWeekListed(own, week('2026-03-02', meals));
    expect([listed(once), once.extras]).toEqual([['Cake 1 0', 'Dal 1.5 1', 'Dal 1 1', 'Gone 1 0'], ['soap']]);
    expect(withWeekListed(once, week('2026-03-02', meals))).toEqual(once);
  });

  it('starts without last week’s meals and ticks, but keeps next week’s', () => {
    const last = withWeekListed(EMPTY_LIST, week('2026-03-02', [meal('Dal', '2026-03-02')]));
    const both = withWeekListed(last, {
      ...week('2026-03-16', [meal('Pie', '2026-03-16')]),
      today: '2026-03-02',
    });
    const bought = [{ text: '1 onion', factor: 1, from: 'Dal', day: '2026-03-02' }];
    const next = withWeekListed({ ...both, bought }, week('2026-03-09', [meal('Soup', '2026-03-09')]));
    expect([listed(both), listed(next), next.bought]).toEqual([
      ['Dal 1 1', 'Pie 1 1'],
      ['Pie 1 1', 'Soup 1 1'],
      [],
    ]);
  });
});

it('follows a recipe that was moved or retitled, for as many people, but never guesses between two', () => {
  const dal = meal('Dal', '2026-03-02', { factor: 1.5 });
  const moved = { title: 'Tarka Dal', href: '/R/Mains/Dal', serves: '2', lines: [] };
  expect(findRenamed(dal, [moved, { title: 'Pie', href: '/R/Pie' }])).toBe(moved);
  expect(findRenamed(dal, [moved, { title: 'Red Dal', href: '/R/Soups/Dal' }])).toBeUndefined();
  expect(refreshed(dal, moved)).toMatchObject({
    id: dal.id,
    title: 'Tarka Dal',
    href: '/R/Mains/Dal',
    factor: 3,
  });
});

it('takes from a shared plan only what is new or has changed', () => {
  const [dal, pie, soup] = ['Dal', 'Pie', 'Soup'].map((title) => meal(title, '2026-03-02'));
  const shared = [{ ...dal, id: 'theirs' }, { ...pie, day: '2026-03-03' }, soup];
  const plan = newMealsIn(shared, { meals: [dal, pie] }).reduce(withMeal, { meals: [dal, pie] });
  expect([plan.meals, newMealsIn(shared, plan)]).toEqual([[dal, shared[1], soup], []]);
});

it('undoes a move without undoing what came after', () => {
  const [dal, pie] = [meal('Dal', '2026-03-02'), meal('Pie', '2026-03-02')];
  const moved = withMeal({ meals: [dal] }, { ...dal, day: '2026-03-04' });
  expect(undoPlanChange({ meals: [dal] }, moved, withMeal(moved, pie)).meals).toEqual([dal, pie]);
});

describe('suggestions', () => {
  const foods = {
    Curry: ['coconut milk', 'fresh coriander', 'limes', 'onion'],
    Tacos: ['cilantro', 'lime', 'tortillas'],
    Pie: ['leeks', 'pastry', 'onion'],
    Risotto: ['rice', 'peas'],
    'Lime Cake': ['limes', 'coconut milk', 'coriander'],
    Fool: ['limes', 'coconut milk'],
  };
  const all = Object.keys(foods).map((title) => ({
    title,
    href: title,
    courses: title === 'Fool' ? ['dessert'] : [],
  }));
  const keywords = Object.fromEntries(
    Object.entries(foods).map(([href, foods]) => [href, { foods, text: '' }]),
  );
  const suggest = (request, seed = 1) =>
    suggestRecipes({
      candidates: all,
      keywords,
      planned: ['Curry'],
      recent: [],
      count: 1,
      random: seededRandom(seed),
      ...request,
    }).chosen.map(({ title }) => title);

  it('prefer what shares ingredients, unless it was cooked last week', () => {
    for (let seed = 1; seed < 20; seed++) expect(suggest({}, seed)).toEqual(['Tacos']);
    expect(suggest({ recent: ['Tacos'] })).toEqual(['Pie']);
  });

  it('repeat nothing, and are puddings only when the filter leaves nothing else', () => {
    expect(suggest({ count: 7 })).toEqual(['Tacos', 'Pie', 'Risotto']);
    expect(suggest({ candidates: all.slice(-1) })).toEqual(['Fool']);
  });
});
