import { expect, it } from 'vitest';
import { createWiki } from '../../core/wiki';
import { documentsOf } from '../../testing/documents';
import { parseSheet } from '../sheet/parseSheet';
import { parseWorld } from '../parseWorld';
import { parseBook } from './parseBook';
import { parseFinishedBook } from './parseFinishedBook';

it('gives each chapter of a book its line, and takes Windows paths', () => {
  expect(parseBook('title: 1066\nchapters:\n  - a.md\n  - ..\\b.md').value).toEqual({
    title: '1066',
    chapters: [
      { path: 'a.md', line: 3 },
      { path: '../b.md', line: 4 },
    ],
  });
});

const wiki = createWiki(documentsOf({ Fen: '## Heron' }));
const parsePositions = (text) => parseFinishedBook(text, wiki, 9);
const sheetOf = (...fields) =>
  `title: A\nrows:\n  - panels:\n    - fields:\n${fields.map((f) => `      - ${f}`).join('\n')}`;

it.each([
  [parseBook, 'title: A\nchapters:\n  - a.md\n  - a.md', 4, 'listed twice'],
  [parseBook, 'title: A\naccent: red\nchapters: [a.md]', 2, 'Write a colour'],
  [parseBook, 'version: 2\ntitle: A\nchapters: [a.md]', 1, 'version 1 only'],
  [parseWorld, 'name: A\neras:\n  - { code: AF, name: A }\n  - { code: af, name: B }', 2, 'same code'],
  [parseSheet, sheetOf('name: Wit', 'name: Wit'), 6, 'already named "Wit"'],
  [parseSheet, sheetOf('name: No. 1'), 5, 'full stop'],
  [parsePositions, 'pages:\n  Heron: 10', 2, 'only 9 pages'],
  [parsePositions, 'pages:\n  Fen: 1\n  Herron: 2', 3, 'Did you mean [[Heron]]?'],
])('says what is wrong, and where (%#)', (parse, text, line, words) => {
  expect(parse(text).problems).toMatchObject([{ line, message: expect.stringContaining(words) }]);
});
