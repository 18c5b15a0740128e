import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMatches, type Query } from './findMatches';
import { flowText, pagesAsProse } from './flowText';

const pageOf = (lines: string[]) => flowText(lines.map((str) => ({ str, hasEOL: true })));

/** What the text layer would highlight. */
function highlighted(lines: string[], text: string, options: Partial<Query> = {}) {
  const matches = findMatches(pageOf(lines), { text, matchCase: false, wholeWords: false, ...options });
  return matches.map(({ start, length }) => lines.join('').slice(start, start + length));
}

test.each([
  [['A Giant, two giants'], 'GIANT', ['Giant', 'giant']],
  [['the hill', 'giant'], ' hill  giant ', ['hillgiant']],
  [['a gi-', 'ant'], 'giant', ['gi-ant']],
  [['a half-', 'giant'], 'half-giant', ['half-giant']],
  [['a half-', 'giant'], 'half giant', ['half-giant']],
  [['Two-', 'Handed'], 'two-handed', ['Two-Handed']],
  [['a 10- ', 'foot pole'], '10-foot', ['10- foot']],
  [['DRA\u00ad', 'GON'], 'dragon', ['DRA\u00adGON']],
  [['wait -', 'no'], 'wait - no', ['wait -no']],
  [['the ﬁre of Æsir'], 'fire of aesir', ['ﬁre of Æsir']],
  [['Lórien’s cafe\u0301 door'], "lorien's café door", ['Lórien’s cafe\u0301 door']],
  [['pages 3–5'], '3-5', ['3–5']],
  [['roll (2d6+1)*'], '(2d6+1)*', ['(2d6+1)*']],
  [['🎲 あい', 'うえお'], 'いう', ['いう']],
  [['staﬀ'], 'f', ['ﬀ']],
  [['C H A P T E R', '1'], 'chapter 1', ['C H A P T E R1']],
  [['G A M E M A S T E R ON LY'], 'master only', ['M A S T E R ON LY']],
  [['Giants . . . . . . 12', 'Trolls......14'], 'trolls 14', ['Trolls......14']],
  [['anything'], ' ', []],
])('%j searched for "%s"', (lines, text, expected) => {
  expect(highlighted(lines, text)).toEqual(expected);
});

test('case and whole words can be insisted on', () => {
  const lines = ['Élan, élan and élans'];
  expect(highlighted(lines, 'Elan', { matchCase: true })).toEqual(['Élan']);
  expect(highlighted(lines, 'elan', { wholeWords: true })).toEqual(['Élan', 'élan']);
});

test.each([
  [[`Giants ${'. '.repeat(40)}12`, 'Trolls.........14'], 'Giants 12 Trolls 14'],
  [['C H A P T E R', '2 Giants'], 'CHAPTER 2 Giants'],
  [['Giants... wait. . . .'], 'Giants... wait. . . .'],
  [['Giants', 'IT IS UP TO US', '1 2 3 4 5'], 'Giants IT IS UP TO US 1 2 3 4 5'],
])('the excerpt of %j reads "%s"', (lines, expected) => {
  const [match] = findMatches(pageOf(lines), { text: 'giants', matchCase: false, wholeWords: false });
  expect(match!.excerpt.join('')).toBe(expected);
});

test('a broken word is mended only if the book also has it whole', () => {
  const pages = [['A gi-', 'ant with a two-', 'handed axe'], ['Giant country']];
  expect(pagesAsProse(pages.map((lines) => pageOf(lines).text))).toEqual([
    'A giant with a two-handed axe',
    'Giant country',
  ]);
});

test('an excerpt is cut between words', () => {
  const page = pageOf([`${'before '.repeat(20)}Giant${' afterwards'.repeat(20)}`]);
  const [match] = findMatches(page, { text: 'giant', matchCase: false, wholeWords: false });
  expect(match!.excerpt.join('|')).toMatch(/^…(before )+\|Giant\|( afterwards)+…$/);
});

test('a word is found exactly where it is, amid any text', () => {
  const lines = fc.array(fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      expect(highlighted([...before, ' Zqxj ', ...after], 'zqxj')).toEqual(['Zqxj']);
    }),
  );
});

test('any query gives matches that are in order and within the page', () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(text, fc.boolean(), fc.boolean(), (query, matchCase, wholeWords) => {
      let end = 0;
      for (const { start, length } of findMatches(pageOf([query, query]), {
        text: query,
        matchCase,
        wholeWords,
      })) {
        expect(start).toBeGreaterThanOrEqual(end);
        end = start + length;
      }
      expect(end).toBeLessThanOrEqual(2 * query.length);
    }),
  );
});
