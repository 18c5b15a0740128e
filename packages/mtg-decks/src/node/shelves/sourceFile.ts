import type { Problem } from '@site/primitives/core';

export interface SourceFile {
  path: string;
  /** With no folder or extension. */
  name: string;
  extension: string;
  /** The folders that a list is in, outermost first. The first is its shelf. @default none */
  folders?: readonly string[];
  isPrivate?: boolean;
  read: () => Uint8Array;
}

export type Report = (file: SourceFile, problems: Problem[]) => void;

/** A list's place among the lists, with no extension: `Pauper/Aggro/Elves`. */
export function placeOf({ folders = [], name }: SourceFile): string {
  return [...folders, name].join('/');
}
