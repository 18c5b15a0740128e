import { join } from 'node:path';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import typescript from 'typescript-eslint';
import { boundaries } from './tooling/boundaries.js';
import { oldestBrowsers } from './tooling/oldestBrowsers.js';

export default defineConfig(
  includeIgnoreFile(join(import.meta.dirname, '.prettierignore')),
  js.configs.recommended,
  typescript.configs.strict,
  reactHooks.configs.flat.recommended,
  {
    rules: {
      eqeqeq: 'error',
      // TypeScript checks this, in the JavaScript files too.
      'no-undef': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/*.{test,spec,stories}.*', '**/{e2e,starter}/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['**/*.{test,spec,stories}.*', '**/{e2e,starter}/**'],
    // Playwright's fixtures take a callback named `use`, which is not React's.
    rules: { '@typescript-eslint/no-non-null-assertion': 'off', 'react-hooks/rules-of-hooks': 'off' },
  },
  boundaries,
  oldestBrowsers,
);
