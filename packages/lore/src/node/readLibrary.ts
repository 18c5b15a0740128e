import { posix } from 'node:path';
import type { LoreDocument } from '../core/tree';
import { createWiki, type Wiki } from '../core/wiki';
import { checkLinks } from './checkLinks';
import type { Host, SourceFile } from './host';
import { parseDocument } from './markdown/parseDocument';
import { parseWorld, type World } from './parseWorld';

export const MARKDOWN_EXTENSIONS = ['md', 'markdown'];

export interface LibraryOptions {
  /** Holds the pages and `world.yaml`. */
  folder: string;
  /** For a folder with no `world.yaml`. */
  worldName: string;
  /** The names of pages that the site makes itself, which no file may take. @default [] */
  reservedNames?: string[];
  /** As for `parseDocument`. */
  reservedIds?: string[];
}

/** The lore, read once for the pages, the map and the books. */
export interface Library {
  folder: string;
  world: World;
  wiki: Wiki;
  /** The same file always gives the same document, and its problems are reported once. */
  readDocument: (file: SourceFile) => LoreDocument;
}

function readWorld(host: Host, { folder, worldName }: LibraryOptions): World {
  const file = host.content.find(`${folder}/world.yaml`);
  const parsed = file && parseWorld(file.read());
  if (file && parsed) host.report(file, parsed.problems);
  return parsed?.value ?? { name: worldName, eras: [] };
}

/** Reads a folder of lore, and reports its mistakes and broken links. */
export function readLibrary(host: Host, options: LibraryOptions): Library {
  const { folder, reservedNames = [], reservedIds } = options;
  const world = readWorld(host, options);
  const documents = new Map<string, LoreDocument>();

  function hasFreeName(file: SourceFile): boolean {
    const name = posix.parse(file.path).name.toLowerCase();
    const taken = reservedNames.find((reserved) => reserved.toLowerCase() === name);
    const message = `The site makes its own ${taken} page. Rename this file.`;
    if (taken) host.report(file, [{ line: 1, message }]);
    return !taken;
  }

  function readDocument(file: SourceFile): LoreDocument {
    const known = documents.get(file.path);
    if (known) return known;
    const { value, problems } = parseDocument(file.read(), {
      path: file.path,
      eras: world.eras,
      reservedIds,
    });
    host.report(file, problems);
    documents.set(file.path, value);
    return value;
  }

  const pages = host.content
    .files(folder, MARKDOWN_EXTENSIONS)
    .filter(hasFreeName)
    .map(readDocument)
    .sort((a, b) => (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE));
  const wiki = createWiki(pages);
  for (const page of pages) host.report(page, checkLinks(page, wiki));

  return { folder, world, wiki, readDocument };
}
