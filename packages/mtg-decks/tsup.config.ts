import { readFileSync } from 'node:fs';
import { packageBuild } from '../../tooling/tsup.js';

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

const build = packageBuild({ ...entry, ...Object.fromEntries(components) });

export default { ...build, dts: { ...(build.dts as object), entry } };
