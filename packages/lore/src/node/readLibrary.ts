import { posix } from 'node:path';
import { inReadingOrder } from '../core/finding/folders';
import type { Vault } from '../core/links/resolver';
import { isInside } from '../core/paths';
import type { LoreDocument } from '../core/tree';
import { createWiki, type Wiki } from '../core/wiki';
import { leaveOut, notesIn, type Host, type SourceFile } from './host';
import { parseWorld, type World } from './parseWorld';
import { isTemplate, linkNotes, readNote, vaultAround } from './readNotes';

export interface LibraryOptions {
  /** Holds the notes and `world.yaml`. */
  folder: string;
  /** For a folder whose `world.yaml` gives none. */
  worldName: string;
  /** Folders inside it whose files are no notes, such as a book's chapters. @default [] */
  except?: string[];
  /** The names of pages that the site makes itself. A file that has one is left out. @default [] */
  reservedNames?: string[];
  /** As for `parseDocument`. */
  reservedIds?: string[];
}

/** The lore, read once for the pages, the map and the books. */
export interface Library {
  folder: string;
  world: World;
  wiki: Wiki;
  vault?: Vault;
  /** The same file always gives the same document, and its problems are reported once. */
  readDocument: (file: SourceFile, facts?: string[]) => LoreDocument;
}

function readWorld(host: Host, { folder, worldName }: LibraryOptions): World {
  const file = host.content.find(`${folder}/world.yaml`);
  const parsed = file && parseWorld(file.read(), worldName);
  if (file && parsed) host.report(file, parsed.problems);
  return parsed?.value ?? { name: worldName, eras: [] };
}

/** Reads a folder of lore at every depth, and reports its mistakes and broken links. */
export function readLibrary(host: Host, options: LibraryOptions): Library {
  const { folder, except = [], reservedNames = [], reservedIds } = options;
  const world = readWorld(host, options);
  const { eras, facts } = world;
  // Obsidian shows every line break, unless it is told otherwise.
  const lineBreaks =
    world.lineBreaks ?? (host.content.hasHidden?.(`${folder}/.obsidian`) ? 'keep' : undefined);
  const documents = new Map<string, LoreDocument>();
  const leftOut = new Set<LoreDocument>();

  function isNote(file: SourceFile): boolean {
    const { dir, name } = posix.parse(file.path);
    const taken = dir === folder && reservedNames.find((each) => each.toLowerCase() === name.toLowerCase());
    if (taken) leaveOut(host, file, `The site makes its own ${taken} page. Rename this file.`);
    return !taken && !isTemplate(file) && !except.some((other) => isInside(file.path, other));
  }

  function read(file: SourceFile, shown: string[] | undefined): LoreDocument {
    const known = documents.get(file.path);
    if (known) return known;
    const { document, isLeftOut } = readNote(host, file, { eras, reservedIds, lineBreaks, facts: shown });
    if (isLeftOut) leftOut.add(document);
    documents.set(file.path, document);
    return document;
  }

  const pages = notesIn(host, folder)
    .filter(isNote)
    .map((file) => read(file, facts))
    .filter((document) => !leftOut.has(document))
    .sort(inReadingOrder);
  const vault = vaultAround(host, folder, [...leftOut]);
  const wiki = createWiki(pages, [], { pages: vault });
  linkNotes(host, pages, wiki);

  return { folder, world, wiki, vault, readDocument: (file, shown = []) => read(file, shown) };
}
