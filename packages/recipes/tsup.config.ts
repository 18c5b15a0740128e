import { packageBuild } from '../../tooling/tsup.js';

export default packageBuild({
  index: 'src/index.ts',
  core: 'src/core/index.ts',
  node: 'src/node/index.ts',
  screens: 'src/screens/index.ts',
});
