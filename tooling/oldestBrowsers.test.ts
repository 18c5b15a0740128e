import { readdirSync, readFileSync } from 'node:fs';
import compatibility from '@mdn/browser-compat-data/forLegacyNode';
import browserslist from 'browserslist';
import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const { css } = compatibility;
const BROWSERS = browserslist().map((entry) => entry.replace('ios_saf', 'safari_ios').split(' '));

/** CSS that a page reads and works without. */
const OPTIONAL =
  /^(-webkit-.*|scrollbar-.*|text-wrap|content-visibility|contain-intrinsic-.*|forced-color-adjust|resize|page)$/;

const hasIt = (support, version) =>
  [support]
    .flat()
    .some(
      ({ version_added: added, version_removed: removed, flags, alternative_name: alias }) =>
        added && !removed && !flags && !alias && parseFloat(added.replace('≤', '')) <= parseFloat(version),
    );

const KINDS = [
  [/(?<=^\s*)[a-z-]+(?=: [^\n]*;$)/gm, css.properties],
  [/(?<=[\w&)\]*]::?)[a-z-]+(?=[^\n;]*[{,]$)/gm, css.selectors],
  [/(?<=^\s*@)[a-z-]+/gm, css['at-rules']],
];

/** The properties, selectors and at-rules in a file's styles that a supported browser lacks. */
function tooNew(source) {
  const styles = source.match(/(?<=(?:styled[.(].*|css|createGlobalStyle)`)[^]*?`;/g)?.join('\n') ?? '';
  return KINDS.flatMap(([pattern, features]) =>
    (styles.match(pattern) ?? []).filter((name) => {
      const support = features[name]?.__compat?.support;
      return support && !BROWSERS.every(([browser, version]) => hasIt(support[browser], version));
    }),
  );
}

it('finds CSS that is too new', () => {
  const source =
    'const A = styled.p`\n  color: red;\n  anchor-name: --a;\n  &:popover-open {\n  }\n  @scope {\n  }\n`;';
  expect(tooNew(source)).toEqual(['anchor-name', 'popover-open', 'scope']);
});

it('has no CSS that a supported browser lacks, unless a page can do without it', () => {
  const found = readdirSync('packages').flatMap((name) =>
    readdirSync(`packages/${name}/src`, { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.tsx?$/.test(path))
      .flatMap((path) =>
        tooNew(readFileSync(`packages/${name}/src/${path}`, 'utf8'))
          .filter((feature) => !OPTIONAL.test(feature))
          .map((feature) => `${name}/src/${path}: ${feature}`),
      ),
  );
  expect(found).toEqual([]);
});

it.each([
  ['requestIdleCallback(() => 1);', 'compat/compat'],
  ['Object.groupBy([], String);', 'es-x/no-object-groupby'],
  ['export const letter = /[\\p{L}--a]/v;', 'es-x/no-regexp-v-flag'],
])('refuses %s in code that visitors run', async (code, rule) => {
  const [{ messages }] = await new ESLint().lintText(code, { filePath: 'packages/layout/src/example.ts' });
  expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
});
