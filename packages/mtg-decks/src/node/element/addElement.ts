import { posix } from 'node:path';
import { getElementFiles } from '#elementFiles';
import type { SiteBuilder } from '@site/primitives/node';

export const ELEMENT_PATH = '/embed/mtg-deck.js';

/** Serves the custom elements to other sites. This site never loads them, so they are not kept offline. */
export async function addElement(site: SiteBuilder): Promise<void> {
  const { dir, base } = posix.parse(ELEMENT_PATH);
  for (const [name, text] of Object.entries(await getElementFiles(base, site.cached))) {
    site.addAsset({ path: `${dir}/${name}`, bytes: () => text });
  }
}
