import { expect, it } from 'vitest';
import { parseSettings } from './parseSettings';
import { resolveTheme } from './resolveTheme';

const SITE =
  'title: Ladle\ndescription: Soup.\nhome: { heading: Hello }\nsidebar: { title: Things, entries: [] }\n';

function resolve(...fields) {
  const { value, lineOf, problems } = parseSettings(
    `${SITE}theme:\n${fields.map((field) => `  ${field}\n`).join('')}`,
  );
  return value
    ? resolveTheme(value, lineOf, (path) => (path === 'Quill.woff2' ? '/hobby/quill.woff2' : undefined))
    : { problems };
}

it('changes nothing unless asked', () => {
  expect(resolve()).toEqual({ css: '', page: '#dddddd', paper: '#fffdf8', problems: [] });
});

it.each(["'#f4efe6'", '#f4efe6', "'rgb(244 239 230)'"])('takes %s as the page colour', (typed) => {
  expect(resolve(`background: ${typed}`)).toMatchObject({
    page: '#f4efe6',
    css: expect.stringContaining('--site-page:#f4efe6;'),
    problems: [],
  });
});

it('uses one accent for every hobby but those that have their own, new ones included', () => {
  const { css } = resolve('accent: navy', 'accents: { Board Games: darkgreen }');
  expect(css).toContain('[data-hobby="magic"]{--site-accent:#000080;--site-on-accent:#ffffff}');
  expect(css).toContain('[data-hobby="board games"]{--site-accent:#006400;');
});

it('makes a dark theme whole', () => {
  const { css, problems } = resolve('background: #14161a', 'paper: #22252b', 'text: #eeeeee', 'accent: gold');
  expect(problems).toEqual([]);
  expect(css).toMatch(/--site-on-accent:#000000.*color-scheme:dark/);
});

it.each([
  [
    ['paper: white', 'accent: #777777'],
    7,
    /accent \(#777777\) is hard to read on the background \(#dddddd\): the contrast is 3\.29/,
  ],
  [['background: #333333'], 6, /The text .* on the background/],
  [['background: #aaaaaa'], 6, /Fainter text/],
  [['font: Lost.woff2'], 6, /no font at Lost\.woff2/],
])('warns of %s', (fields, line, message) => {
  expect(resolve(...fields).problems[0]).toEqual({
    line,
    severity: 'warning',
    message: expect.stringMatching(message),
  });
});

it('takes a typeface by name or by file', () => {
  const { css } = resolve('font: Gill Sans, sans-serif', 'headingFont: Quill.woff2');
  expect(css).toContain('--site-font-body:"Gill Sans",sans-serif,');
  expect(css).toMatch(/src:url\("\/hobby\/quill\.woff2"\).*--site-font-display:"Site headingFont"/);
});

it.each([
  'background: "red}</style>"',
  'font: "a}</style>"',
  "accents: { 'a\"]{': red }",
  'paper: transparent',
])('refuses %s', (field) => {
  expect(resolve(field)).toEqual({ problems: [{ line: 6, message: expect.any(String) }] });
});
