import { createRequire } from 'node:module';
import { transformAsync } from '@babel/core';

const plugin = createRequire(import.meta.url).resolve('babel-plugin-styled-components');

type Transformed = { code: string; map: string };

/**
 * Gives styled components ids that do not depend on load order, which lazily loaded screens need in
 * order to hydrate. Also minifies their CSS and marks them as safe to drop when unused.
 */
export async function transformStyled(source: string, filename: string): Promise<Transformed | undefined> {
  if (!/\.tsx?$/.test(filename) || !source.includes("from 'styled-components'")) return undefined;
  const result = await transformAsync(source, {
    filename,
    babelrc: false,
    configFile: false,
    sourceMaps: true,
    parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
    plugins: [[plugin, { displayName: false, pure: true, topLevelImportPaths: ['styled-components'] }]],
  });
  return result?.code ? { code: result.code, map: JSON.stringify(result.map) } : undefined;
}
