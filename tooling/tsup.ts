import { readFile } from 'node:fs/promises';
import type { Options } from 'tsup';
import { transformStyled } from './styledComponents.js';

type EsbuildPlugin = NonNullable<Options['esbuildPlugins']>[number];

const styledComponents: EsbuildPlugin = {
  name: 'styled-components',
  setup(build) {
    build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      const transformed = await transformStyled(await readFile(path, 'utf8'), path);
      return transformed && { contents: transformed.code, loader: path.endsWith('x') ? 'tsx' : 'ts' };
    });
  },
};

/** How every package is built: ES modules with types, and the private `@site/primitives` bundled in. */
export function packageBuild(entry: Record<string, string>): Options {
  return {
    entry,
    format: 'esm',
    target: 'es2022',
    clean: true,
    removeNodeProtocol: false,
    noExternal: [/^@site\/primitives/],
    dts: {
      resolve: [/^@site\/primitives/],
      compilerOptions: {
        ignoreDeprecations: '6.0',
        // The typecheck task does this.
        noCheck: true,
        rootDir: '..',
        paths: {
          '@site/primitives': ['../primitives/src/index.ts'],
          '@site/primitives/*': ['../primitives/src/*/index.ts'],
        },
      },
    },
    esbuildPlugins: [styledComponents],
    esbuildOptions(options) {
      options.conditions = ['@site/source'];
    },
  };
}
