import type { SiteBuilder } from '@site/primitives/node';
import type { Workshop } from '../book/gatherBook';
import { readFinishedVolume, typesetVolume, type Volume } from '../book/volumes';
import { findFinished } from './finished';
import { BOOKS_FOLDER, LORE_FOLDER } from './paths';

function bookNames({ content }: SiteBuilder, spellings: string[]): string[] {
  const dropped = content.files(BOOKS_FOLDER, ['pdf']).map(({ name }) => name);
  const names = [...spellings, ...content.folders(BOOKS_FOLDER), ...dropped];
  return names.filter(
    (name, index) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === index,
  );
}

/** Every book and sheet by name: the owner's finished PDF if there is one, or else one typeset here. */
export async function makeVolumes(
  site: SiteBuilder,
  workshop: Workshop,
  spellings: string[],
): Promise<Map<string, Volume>> {
  const volumes = new Map<string, Volume>();
  for (const name of bookNames(site, spellings)) {
    const folder = `${BOOKS_FOLDER}/${name}`;
    const finished = findFinished(site, name, [BOOKS_FOLDER, folder, LORE_FOLDER, '.'], ['pdf']);
    const volume = await (finished
      ? readFinishedVolume(workshop, finished)
      : typesetVolume(workshop, folder));
    if (volume) volumes.set(name, volume);
  }
  return volumes;
}
