import { decodeText } from '@site/primitives/core';
import type { Catalogue } from './catalogue';
import { withoutHiddenText } from './publicText';
import { readList } from './readList';
import { placeOf, type SourceFile } from './sourceFile';

export interface FoundPrimers {
  /** Less the primers, unless one also holds a decklist. */
  lists: SourceFile[];
  /** By the file of their deck. */
  primers: Map<SourceFile, SourceFile>;
}

const NOT_LISTS = ['md', 'json', 'yaml'];
/** Six words and a full stop, in a line that is neither a card nor a comment. */
const SENTENCE = /^(?!\d|\/\/)(\S+ +){5,}\S+[.!?]/m;

const tidy = (place: string): string => place.normalize('NFC').toLowerCase();

/** Beside its list. A deck that is a folder may have it inside, named after the folder, the list or "primer". */
function placesFor(list: SourceFile): string[] {
  const own = placeOf(list);
  const written = list.path.replace(/.*\/|\.\w*$/g, '');
  const isFolder = written !== list.name && list.path.includes(`/${list.name}/`);
  return [own, ...(isFolder ? [list.name, written, 'primer'].map((name) => `${own}/${name}`) : [])].map(tidy);
}

/** Pairs each list with the Markdown file of its name. A note that reads as a decklist is still a deck. */
export function findPrimers(files: readonly SourceFile[], catalogue: Catalogue): FoundPrimers {
  const notes = new Map(
    files.filter(({ extension }) => extension === 'md').map((one) => [tidy(placeOf(one)), one]),
  );
  const primers: FoundPrimers['primers'] = new Map();
  const notLists = new Set<SourceFile>();

  for (const list of notes.size > 0 ? files : []) {
    const note = placesFor(list).flatMap((place) => notes.get(place) ?? [])[0];
    if (!note || NOT_LISTS.includes(list.extension)) continue;
    const isList = !readList(note, catalogue).doubt;
    if (isList && !SENTENCE.test(withoutHiddenText(decodeText(note.read())))) continue;
    primers.set(list, note);
    if (!isList || list.isPrivate) notLists.add(note);
  }
  return { lists: files.filter((file) => !notLists.has(file)), primers };
}
