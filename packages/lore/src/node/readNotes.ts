import { posix } from 'node:path';
import { foldText } from '@site/primitives/core';
import type { Vault } from '../core/links/resolver';
import { withoutNoteExtension } from '../core/paths';
import type { LoreDocument } from '../core/tree';
import type { Wiki } from '../core/wiki';
import { checkLinks } from './checkLinks';
import { addProperties } from './facts/addProperties';
import { leaveOut, remembered, type Host, type SourceFile } from './host';
import { expandEmbeds } from './markdown/embeds';
import { parseDocument, type DocumentOptions } from './markdown/parseDocument';

const TEMPLATES =
  /^(z+(?=[\W_]))?[\W\d_]*(templates?|templater|vorlagen|modeles|plantillas|modelli|modelos|sjablonen|mallar|szablony|sablony|шаблоны|テンプレート|模板|템플릿)\W*$/;

/** Whether a file is in a folder of an editor's templates. */
export function isTemplate({ path }: { path: string }): boolean {
  return posix
    .dirname(path)
    .split('/')
    .some((name) => TEMPLATES.test(foldText(name).normalize()));
}

export interface NoteOptions extends Omit<DocumentOptions, 'path' | 'showsPrivate'> {
  /** The fields of the front matter that are facts. @default all that are neither private nor housekeeping */
  facts?: string[];
}

/** Reads a Markdown file, and reports its mistakes. */
export function readNote(
  host: Host,
  file: SourceFile,
  { facts, ...options }: NoteOptions,
): { document: LoreDocument; isLeftOut: boolean } {
  const [bytes, how] = [file.read(), { ...options, path: file.path, showsPrivate: host.showsPrivate }];
  const { value, problems, properties, isRefused } = remembered(
    host,
    ['note', bytes, JSON.stringify(how)],
    () => parseDocument(bytes, how),
  );
  if (properties.some(({ name }) => name === 'excalidraw-plugin')) {
    leaveOut(
      host,
      file,
      'An Excalidraw drawing needs its plugin, so it is left out. Export it as an SVG or a PNG.',
    );
    return { document: { ...value, entries: [{ ...value.entries[0], blocks: [] }] }, isLeftOut: true };
  }
  if (isRefused) for (const { message, line } of problems) leaveOut(host, file, message, line);
  else host.report(file, problems);
  addProperties(value, properties, facts);
  return { document: value, isLeftOut: isRefused === true };
}

/** What links may name in a folder, besides the `notes` that were read from it. */
export function vaultAround({ content }: Host, root: string, leftOut: { path: string }[] = []): Vault {
  const paths = content.tree?.(root).map(({ path }) => path) ?? [];
  return {
    root,
    attachments: paths.filter((path) => path === withoutNoteExtension(path)),
    withheld: [...(content.withheld?.(root) ?? []), ...leftOut].map(({ path }) => path),
  };
}

const linked = new WeakSet<LoreDocument>();

/** Fills in what the documents embed, and has their links checked: once, however many books hold them. */
export function linkNotes(host: Host, documents: LoreDocument[], wiki: Wiki): void {
  const fresh = documents.filter((document) => !linked.has(document));
  const problems = expandEmbeds(fresh, (target, from) => {
    const found = wiki.resolve({ target }, from);
    return found.kind === 'entry' && !found.missing ? found.spot : undefined;
  });
  for (const { path, ...problem } of problems) host.report({ path }, [problem]);
  for (const document of fresh) {
    linked.add(document);
    if (host.takeLinks) host.takeLinks(document, wiki);
    else host.report(document, checkLinks(document, wiki));
  }
}
