import { readFinishedVolume, typesetVolume, type Volume, type Workshop } from '@site/lore/node';
import type { SiteBuilder } from '../../site/types';
import { findFinished } from './finished';
import { BOOKS_FOLDER, LORE_FOLDER, WORLD } from './paths';

/** The site links to these, so their addresses are spelt this way whatever the case of their files. */
const LINKED_BOOKS = [WORLD, 'BeyondTheVeil', 'BeyondTheVeilCharacterSheet'];

function bookNames({ content }: SiteBuilder): string[] {
  const dropped = content.files(BOOKS_FOLDER, ['pdf']).map(({ name }) => name);
  const names = [...LINKED_BOOKS, ...content.folders(BOOKS_FOLDER), ...dropped];
  return names.filter(
    (name, index) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === index,
  );
}

/** Every book and sheet by name: the owner's finished PDF if there is one, or else one typeset here. */
export async function makeVolumes(site: SiteBuilder, workshop: Workshop): Promise<Map<string, Volume>> {
  const volumes = new Map<string, Volume>();
  for (const name of bookNames(site)) {
    const folder = `${BOOKS_FOLDER}/${name}`;
    const finished = findFinished(site, name, [BOOKS_FOLDER, folder, LORE_FOLDER, '.'], ['pdf']);
    const volume = await (finished
      ? readFinishedVolume(workshop, finished)
      : typesetVolume(workshop, folder));
    if (volume) volumes.set(name, volume);
  }
  return volumes;
}
