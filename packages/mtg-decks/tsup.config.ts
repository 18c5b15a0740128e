import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import { packageBuild } from '../../tooling/tsup.js';
import { bundleElement } from './src/node/element/bundleElement.js';

const entry = {
  index: 'src/index.ts',
  core: 'src/core/index.ts',
  node: 'src/node/index.ts',
  screens: 'src/screens/index.ts',
};

// With an entry for each component, dist/index.js only re-exports, so that any bundler can leave out
// the components that a host does not use.
const components = [...readFileSync(entry.index, 'utf8').matchAll(/from '\.\/(.*\/(\w+))'/g)].map(
  ([, path, name]) => [name, `src/${path}.tsx`],
);

// Likewise, these would share a file with primitives that the first load needs, though only later parts use them.
const laterPrimitives = [
  'store.ts',
  'components/Icon.tsx',
  'components/VisuallyHidden.tsx',
  'core/groupBy.ts',
  'core/seededRandom.ts',
].map((path) => [parse(path).name, `../primitives/src/${path}`]);

const build = packageBuild({
  ...entry,
  ...Object.fromEntries([...components, ...laterPrimitives]),
  elementFiles: 'src/node/element/fromDist.ts',
});

/** The element is the one entry that holds its libraries, so that a plain page can load it. */
async function writeElement(): Promise<void> {
  for (const [name, text] of Object.entries(await bundleElement(process.cwd(), 'element.js'))) {
    mkdirSync(dirname(`dist/${name}`), { recursive: true });
    writeFileSync(`dist/${name}`, text);
  }
}

export default {
  ...build,
  external: ['#elementFiles'],
  dts: { ...(build.dts as object), entry: { ...entry, element: 'src/element/index.ts' } },
  onSuccess: writeElement,
};
