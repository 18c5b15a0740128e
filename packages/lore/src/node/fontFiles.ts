import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { create, Font, FontCollection } from 'fontkit';

// The marks keep an app's bundler, such as Next's, from trying to take in these files.
const require = createRequire(import.meta.url);

/** A file of an installed package. */
export const readFontFile = (file: string): Buffer =>
  readFileSync(require.resolve(/* webpackIgnore: true */ file));

/** fontkit is loaded on first use, as a build with a warm cache never needs it. */
export function openFont(bytes: Uint8Array): Font | FontCollection {
  const fontkit = require(/* webpackIgnore: true */ 'fontkit') as { create: typeof create };
  return fontkit.create(Buffer.from(bytes));
}
