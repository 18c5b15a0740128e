import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

async function breaches(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.filter(({ ruleId }) => ruleId?.startsWith('no-restricted')).length;
}

it.each([
  ['packages/recipes/src/components/A.tsx', "import '@site/lore';"],
  ['packages/recipes/src/components/A.tsx', "withChunkTimeout(import('@site/lore/core'));"],
  ['packages/recipes/src/components/A.tsx', "lazy(() => import('./B'));"],
  ['packages/recipes/src/components/A.tsx', "import '../../../lore/src/index';"],
  ['packages/recipes/src/components/A.tsx', "import 'react-router-dom';"],
  ['packages/recipes/src/components/A.tsx', "import '../../../../apps/web/content/site.yaml';"],
  ['packages/recipes/src/components/A.tsx', "import 'node:fs';"],
  ['packages/recipes/src/core/a.ts', "import 'react';"],
  ['packages/recipes/src/core/a.ts', 'document.title = "";'],
  ['packages/recipes/src/node/a.ts', "import '@site/engine';"],
  ['packages/engine/src/node/a.ts', "import '@site/lore/node';"],
  ['apps/web/src/a.ts', "import '@site/lore/node';"],
])('refuses, in %s: %s', async (filePath, code) => {
  expect(await breaches(filePath, code)).toBe(1);
});

it('lets any package use the primitives', async () => {
  expect(await breaches('packages/recipes/src/core/a.ts', "import '@site/primitives/core';")).toBe(0);
});
