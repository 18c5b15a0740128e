// Holds the code that visitors run to the `browserslist` in package.json, as ESLint configuration.
import compat from 'eslint-plugin-compat';
import esX from 'eslint-plugin-es-x';

const shipped = {
  files: ['{packages/*,apps/web}/src/**/*.{ts,tsx}'],
  ignores: ['**/*.{test,stories}.*', '**/{node,testing}/**'],
};

/** @type {import('eslint').Linter.Config[]} */
export const oldestBrowsers = [
  { ...compat.configs['flat/recommended'], ...shipped },
  // The last edition of the language that all of them have. Vite lowers later syntax, but not methods or patterns.
  { ...esX.configs['flat/restrict-to-es2023'], ...shipped },
];
