import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';

const PACKAGES = join(import.meta.dirname, '../packages');

/** Safari or Chrome of the last few years knows these only with `-webkit-`, which styled-components does not add. */
const NEEDS_PREFIX =
  /(?<![\w-])(?:user-select|backdrop-filter|print-color-adjust|text-size-adjust|box-decoration-break|initial-letter|line-clamp|hyphens|mask(?:-image)?): [^;\n]+;/g;

const unprefixed = (source: string) =>
  (source.match(NEEDS_PREFIX) ?? []).filter(
    (rule) => source.split(`-webkit-${rule}`).length * 2 - 1 < source.split(rule).length,
  );

it('finds a rule that lacks its prefixed twin', () => {
  const pair = '-webkit-user-select: none; user-select: none;';
  expect([unprefixed(pair), unprefixed(`${pair} a { user-select: none; }`).length > 0]).toEqual([[], true]);
});

it('has a prefixed twin for every rule that needs one', () => {
  const lacking = readdirSync(PACKAGES).flatMap((name) =>
    readdirSync(join(PACKAGES, name, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.(?:tsx?|css)$/.test(path))
      .flatMap((path) =>
        unprefixed(readFileSync(join(PACKAGES, name, 'src', path), 'utf8')).map(
          (rule) => `${name}/src/${path}: ${rule}`,
        ),
      ),
  );
  expect(lacking).toEqual([]);
});
