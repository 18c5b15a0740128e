import type { Problem } from '@site/primitives/core';
import type { LoreDocument } from '../core/tree';
import type { Wiki } from '../core/wiki';

export interface SourceFile {
  /** From the content folder, with forward slashes: `lore/Faith.md`. */
  path: string;
  read: () => Uint8Array;
}

/** The file work that this package leaves to the site. */
export interface Host {
  content: {
    find: (path: string) => SourceFile | undefined;
    /** The files directly in a folder that have one of these extensions. */
    files: (folder: string, extensions: readonly string[]) => SourceFile[];
    /** The files in a folder at any depth; with no extensions, all of them. Without this, no subfolder is read. */
    tree?: (folder: string, extensions?: readonly string[]) => SourceFile[];
    /** The files in a folder, at any depth, that are not to be published. */
    withheld?: (folder: string) => { path: string }[];
    /** Whether there is a hidden file or folder at a path. */
    hasHidden?: (path: string) => boolean;
  };
  /** Keeps private text, clearly marked. @default false */
  showsPrivate?: boolean;
  report: (file: { path: string }, problems: Problem[]) => void;
  /** Takes the reason why nothing is made of a file. @default `report` */
  leaveOut?: (file: { path: string }, reason: Problem) => void;
  /** For a host whose links may lead beyond the lore. @default `checkLinks`, reported at once */
  takeLinks?: (document: LoreDocument, wiki: Wiki) => void;
  /** Keeps slow work between builds, for as long as `inputs` are the same. */
  cached: (
    inputs: (string | Uint8Array)[],
    make: () => string | Uint8Array | Promise<string | Uint8Array>,
  ) => Promise<Buffer>;
  /** The same for plain data that is quick to make. @default it is made every time */
  remembered?: <T>(inputs: (string | Uint8Array)[], make: () => T) => T;
}

export function remembered<T>(host: Host, inputs: (string | Uint8Array)[], make: () => T): T {
  return host.remembered ? host.remembered(inputs, make) : make();
}

export function leaveOut(host: Host, file: { path: string }, message: string, line = 1): void {
  const reason: Problem = { line, message, severity: 'warning' };
  if (host.leaveOut) host.leaveOut(file, reason);
  else host.report(file, [reason]);
}

export const MARKDOWN_EXTENSIONS = ['md', 'markdown'];

export function notesIn({ content }: Host, folder: string): SourceFile[] {
  return (content.tree ?? content.files)(folder, MARKDOWN_EXTENSIONS);
}
