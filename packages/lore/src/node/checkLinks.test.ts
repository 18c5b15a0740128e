import { expect, it } from 'vitest';
import { createWiki } from '../core/wiki';
import { documentsOf } from '../testing/documents';
import { checkLinks } from './checkLinks';

function check(markdown) {
  const pages = documentsOf({ Page: markdown, Fen: '## Great Eel\n## Reeds', Moor: '## Reeds' });
  return checkLinks(pages[0], createWiki(pages));
}

it('gives the line of a broken link and the nearest match, even in a spoiler', () => {
  expect(check('[[great eel]]\n\n> [!spoiler]\n> One\n> [[Grate Eel]]')).toEqual([
    {
      line: 5,
      severity: 'warning',
      kind: 'link to nothing',
      message: '[[Grate Eel]] matches no page, heading or alias. Did you mean [[Great Eel]]?',
    },
  ]);
});

it('offers no name for a link that is like none', () => {
  expect(check('[[Quicksilver]]')).toEqual([
    {
      line: 1,
      severity: 'warning',
      kind: 'link to nothing',
      message: '[[Quicksilver]] matches no page, heading or alias.',
    },
  ]);
});

it('warns of a heading of the wrong page', () => {
  expect(check('[[Moor#Great Eel]] [[#Reeds]]')).toHaveLength(2);
});

it('warns of a name that two pages use, and says how to choose', () => {
  expect(check('[[Reeds]] [[Moor#Reeds]]')).toEqual([
    {
      line: 1,
      severity: 'warning',
      kind: 'link with several meanings',
      message: expect.stringContaining('[[Fen#Reeds]] or [[Moor#Reeds]]'),
    },
  ]);
});
