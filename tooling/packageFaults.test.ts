import { expect, test } from 'vitest';
import { faultsOfPackage } from './packageFaults';

const manifest = { dependencies: { '@floating-ui/react': '*' }, peerDependencies: { react: '*' } };

test.each([
  [
    'index.js',
    '"use client";\nimport "react/jsx-runtime"; import "@floating-ui/react"; import "./a.js";',
    [],
  ],
  ['node.js', 'import "node:fs";', []],
  ['index.js', 'import "react";', ["index.js must start with 'use client'."]],
  ['core.js', '"use client";', ['core.js must run on a server.']],
  ['node.js', 'await import("yaml/util");', ['node.js imports yaml, which is not a dependency.']],
  [
    'node.d.ts',
    'import { Book } from "@site/primitives/node";',
    ['node.d.ts imports @site/primitives, which is not a dependency.'],
  ],
  [
    'chunk.js',
    '// ../../node_modules/.pnpm/zod@4/node_modules/zod/v4/core.js',
    ['chunk.js holds a copy of zod. Make it a dependency.'],
  ],
  ['element.js', '', ["The element's libraries need their licences, in mtg-deck/LICENCES.txt."]],
])('%s: %s', (name, text, faults) => {
  expect(faultsOfPackage(manifest, new Map([[name, text]]))).toEqual(faults);
});

test('the element may hold libraries, but import none', () => {
  const files = {
    'mtg-deck/LICENCES.txt': '',
    'element.js': '// ../node_modules/preact/a.js\nimport "react";',
  };
  expect(faultsOfPackage(manifest, new Map(Object.entries(files)))).toEqual([
    'element.js imports react, but must stand alone.',
  ]);
});
