import { groupBy } from '@site/primitives/core';
import { folderOf, sharedSteps, stepsOf, withoutNoteExtension } from '../paths';
import { slugify } from '../slug';
import type { LoreDocument, Spot } from '../tree';
import { blocksOf, findAnchor, linksIn } from '../walk';
import { createFileFinder, type FileFinder } from './fileFinder';
import { outlineOf, type Outline } from './names';

/** Where a link leads. */
export type Destination =
  | {
      kind: 'entry';
      spot: Spot;
      /** The id of a block in the entry, such as `^toll`. */
      anchor?: string;
      /** A heading or block that the note lacks, so that the link leads to the top of it. */
      missing?: string;
      /** Others that the link could as well mean. */
      rivals: Spot[];
    }
  | { kind: 'file'; path: string; fragment: string }
  | { kind: 'private' | 'none' };

export type Resolver = (target: string, from?: LoreDocument) => Destination;

/** What lies around the notes. */
export interface Vault {
  /** Where paths in links start. @default the folder that holds all the notes */
  root?: string;
  /** The paths of pictures, PDFs and other files that are no notes. */
  attachments?: string[];
  /** The paths of files that are not published. A link to one leads nowhere, whatever else has its name. */
  withheld?: string[];
}

interface File {
  path: string;
  spot?: Spot;
  isWithheld?: boolean;
}

interface Scope {
  files: FileFinder<File>;
  byName: Map<string, [string, Spot][]>;
}

function commonFolder(documents: LoreDocument[]): string {
  const [first = [], ...others] = documents.map(({ path }) => stepsOf(folderOf(path)));
  return others.reduce((steps, other) => steps.slice(0, sharedSteps(steps, other)), first).join('/');
}

function createScope(documents: LoreDocument[], vault: Vault, outlines: Outline[]): Scope {
  const { root = commonFolder(documents), attachments = [], withheld = [] } = vault;
  const files: File[] = [
    ...withheld.map((path) => ({ path, isWithheld: true })),
    ...documents.map((document) => ({ path: document.path, spot: { document, entry: document.entries[0] } })),
    ...attachments.map((path) => ({ path })),
  ];
  const allWritten = (): string[] =>
    linksIn(documents.flatMap(blocksOf)).flatMap((link) =>
      link.type === 'wikiLink' ? link.target.split('#', 1) : [],
    );
  const names = outlines.flatMap(({ byName }) => [...byName]);
  return { files: createFileFinder(files, root, allWritten), byName: groupBy(names, ([name]) => [name]) };
}

/** The pages that have this title or alias, or else the headings; of those, the nearest, the least deep first. */
function findByName(scope: Scope, name: string, from: LoreDocument | undefined, isPage: boolean): File[] {
  const spots = scope.byName.get(slugify(name))?.map(([, spot]) => spot) ?? [];
  const pages = spots.filter(({ entry }) => entry.depth === 1);
  const here = stepsOf(folderOf(from?.path ?? ''));
  const found = (isPage || pages.length > 0 ? pages : spots).map((spot) => {
    const { path } = spot.document;
    return { path, spot, shared: sharedSteps(here, stepsOf(path)) };
  });
  const nearest = found.reduce((most, { shared }) => Math.max(most, shared), 0);
  return found
    .filter(({ shared }) => shared === nearest)
    .sort((a, b) => stepsOf(a.path).length - stepsOf(b.path).length);
}

const firstFound = (searches: (() => File[])[]): File[] =>
  searches.reduce<File[]>((found, search) => (found.length > 0 ? found : search()), []);

/** Notes, ready to be linked to. Making this is the slow part, so resolvers may share it. */
export interface NoteIndex {
  outlines: Map<LoreDocument, Outline>;
  scope: Scope;
}

export function indexNotes(documents: LoreDocument[], vault: Vault = {}): NoteIndex {
  const outlines = new Map(documents.map((each) => [each, outlineOf(each)]));
  return { outlines, scope: createScope(documents, vault, [...outlines.values()]) };
}

/** A link in one of the `guests` looks among them first. The `notes` link only to each other. */
export function createResolver(notes: NoteIndex, guests: NoteIndex): Resolver {
  const outline = (document: LoreDocument): Outline =>
    notes.outlines.get(document) ?? guests.outlines.get(document) ?? outlineOf(document);

  function findFiles(name: string, from: LoreDocument | undefined, isPage: boolean): File[] {
    const scopes = from && guests.outlines.has(from) ? [guests.scope, notes.scope] : [notes.scope];
    const namesFile = name !== withoutNoteExtension(name);
    const own = from && !isPage && !namesFile ? outline(from).byName.get(slugify(name)) : undefined;
    return firstFound([
      ...scopes.flatMap((scope) => [
        () => scope.files.exactly(name, from?.path),
        () => (own ? [{ path: own.document.path, spot: own }] : []),
        () => scope.files.loosely(name, from?.path),
        () => scope.files.exactly(`${name}/index`, from?.path),
        () => (namesFile ? [] : findByName(scope, name, from, isPage)),
      ]),
      ...scopes.map((scope) => () => scope.files.fromAbove(name)),
    ]);
  }

  function destinationOf([file, ...others]: File[], headings: string[]): Destination {
    if (!file) return { kind: 'none' };
    if (file.isWithheld) return { kind: 'private' };
    const { path, spot } = file;
    const fragment = headings.join('#');
    if (!spot) return { kind: 'file', path, fragment };
    const top = { kind: 'entry', spot, rivals: others.flatMap((other) => other.spot ?? []) } as const;
    if (!fragment) return top;

    const { document } = spot;
    const anchor = headings.find((heading) => heading.startsWith('^'))?.toLowerCase();
    const entry = (anchor ? findAnchor(document, anchor) : outline(document).follow(headings))?.entry;
    return entry ? { ...top, spot: { document, entry }, anchor } : { ...top, missing: fragment };
  }

  return (target, from) => {
    const [name = '', ...rest] = target.split('#').map((part) => part.trim());
    const headings = rest.filter(Boolean);
    if (!name) {
      const own =
        from && target ? [{ path: from.path, spot: { document: from, entry: from.entries[0] } }] : [];
      return destinationOf(own, headings);
    }
    const found = destinationOf(findFiles(name, from, headings.length > 0), headings);
    if (found.kind !== 'none' && !(found.kind === 'entry' && found.missing)) return found;
    // The sign may be part of a name, as in "Room #3".
    const whole = headings.length > 0 ? findFiles(target, from, false) : [];
    return whole[0]?.spot?.entry.title.includes('#') ? destinationOf(whole, []) : found;
  };
}
