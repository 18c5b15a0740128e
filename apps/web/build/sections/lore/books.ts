import { TypesettingError } from '@site/lore/node';
import type { SiteBuilder } from '../../site/types';
import { findFinished, readFinishedBook, type Volume } from './finished';
import { BOOKS_FOLDER, LORE_FOLDER, WORLD } from './paths';
import { makeBook, makeSheet, type Workshop } from './typeset';

/** The site links to these, so their addresses are spelt this way whatever the case of their files. */
const LINKED_BOOKS = [WORLD, 'BeyondTheVeil', 'BeyondTheVeilCharacterSheet'];

function bookNames({ content }: SiteBuilder): string[] {
  const dropped = content.files(BOOKS_FOLDER, ['pdf']).map(({ name }) => name);
  const names = [...LINKED_BOOKS, ...content.folders(BOOKS_FOLDER), ...dropped];
  return names.filter(
    (name, index) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === index,
  );
}

async function makeVolume(workshop: Workshop, name: string): Promise<Volume | undefined> {
  const { site, library } = workshop;
  const folder = `${BOOKS_FOLDER}/${name}`;
  const finished = findFinished(site, name, [BOOKS_FOLDER, folder, LORE_FOLDER, '.'], ['pdf']);
  if (finished) return readFinishedBook(site, finished, library.wiki);

  const book = site.content.find(`${folder}/book.yaml`);
  const plan = book ?? site.content.find(`${folder}/sheet.yaml`);
  if (!plan) return undefined;
  try {
    return await (book ? makeBook : makeSheet)(workshop, plan);
  } catch (error) {
    if (!(error instanceof TypesettingError)) throw error;
    const message = `${name}.pdf cannot be typeset: ${error.message}`;
    site.report({ path: error.picture ?? plan.path }, [{ line: 1, message }]);
    return undefined;
  }
}

/** Every book and sheet by name: the owner's finished PDF if there is one, or else one typeset here. */
export async function makeVolumes(workshop: Workshop): Promise<Map<string, Volume>> {
  const volumes = new Map<string, Volume>();
  for (const name of bookNames(workshop.site)) {
    const volume = await makeVolume(workshop, name);
    if (volume) volumes.set(name, volume);
  }
  return volumes;
}
