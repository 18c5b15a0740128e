import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defaultClientConditions, defaultServerConditions, type Plugin } from 'vite';
import { transformStyled } from './styledComponents.js';

const SOURCE_CONDITION = '@site/source';

/** The `browserslist` in package.json, as a build's target. */
export const browserTarget = (): string[] => browserslistToEsbuild(undefined, { path: import.meta.dirname });

/** Resolves `@site/*` to source, so that the site, Storybook and tests need no package build. */
export function workspaceSource(): Plugin {
  return {
    name: 'site:workspace-source',
    enforce: 'pre',
    config: () => ({
      resolve: { conditions: [SOURCE_CONDITION, ...defaultClientConditions] },
      ssr: { resolve: { conditions: [SOURCE_CONDITION, ...defaultServerConditions] } },
    }),
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ }, code: 'styled-components' },
      handler: transformStyled,
    },
  };
}
