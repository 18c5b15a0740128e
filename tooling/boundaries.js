// The direction of dependencies, as ESLint configuration. docs/architecture.md gives the reasons.

const PACKAGES = '(layout|recipes|mtg-decks|pdf-viewer|lore)';
const NOT_SHIPPED = ['**/*.{test,stories}.*', '**/testing/**'];

const sibling = {
  regex: `^@site/${PACKAGES}|^(\\.\\./)+(packages/)?(${PACKAGES}|primitives)/(src|dist)`,
  message: 'A package may import @site/primitives, by name, and no other package.',
};
const app = { regex: '^(\\.\\./)+apps/', message: 'Take content as props; never import the app.' };
const engine = { regex: '^@site/engine', message: 'The engine hands a section what it needs.' };
const router = {
  regex: '^(react-router|history$)',
  message: 'The host owns routing: take a link component as a prop.',
};
const react = {
  regex: '^(react|styled-components|@floating-ui|@site/primitives$)|/components/',
  message: 'Core has no React.',
};
const node = {
  regex: '^node:|^@site/[^/]+/node$|^\\.\\.?/(\\.\\./)*node(/|$)',
  message: 'This code runs in browsers.',
};
const inside = { regex: '/packages/', message: 'Import a package by its name.' };

// The engine times the chunks in a list of screens itself.
const untimedChunk = {
  selector:
    'ImportExpression:not(CallExpression[callee.name="withChunkTimeout"] ImportExpression, ' +
    'VariableDeclarator[id.typeAnnotation.typeAnnotation.typeName.name="Screens"] ImportExpression)',
  message: 'Pass a lazy chunk to withChunkTimeout, so that a visitor does not wait for ever.',
};

/**
 * @param {string[]} files
 * @param {string[]} ignores
 * @param {{ regex: string, message: string }[]} patterns
 * @returns {import('eslint').Linter.Config}
 */
function forbid(files, ignores, patterns) {
  const lazyImports = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression > Literal[value=/${regex.replaceAll('/', '\\x2f')}/]`,
    message,
  }));
  return {
    files,
    ignores,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...lazyImports, ...(patterns.includes(node) ? [untimedChunk] : [])],
    },
  };
}

const anyPackage = [sibling, app, router, engine];
const ENGINE = 'packages/engine/**';
const feature = {
  regex: '^@site/(recipes|mtg-decks|pdf-viewer|lore)',
  message: 'The engine knows no hobby.',
};

/** @type {import('eslint').Linter.Config[]} */
export const boundaries = [
  // A section's tests run it in the engine, beside other sections.
  forbid(['packages/*/src/**'], [], [app]),
  forbid(['packages/*/src/**'], NOT_SHIPPED, anyPackage),
  forbid(['packages/*/src/**'], [...NOT_SHIPPED, 'packages/*/src/node/**'], [...anyPackage, node]),
  forbid(['packages/*/src/core/**'], NOT_SHIPPED, [...anyPackage, node, react]),
  forbid([ENGINE], [], [app, feature]),
  forbid(['packages/engine/src/{browser,worker}/**'], NOT_SHIPPED, [app, feature, node]),
  forbid(['apps/web/src/**'], NOT_SHIPPED, [inside, node]),
  {
    files: ['packages/*/src/core/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'localStorage', 'DOMParser'],
    },
  },
];
