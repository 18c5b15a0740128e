import type { Problem } from '@site/primitives/core';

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
  };
  report: (file: { path: string }, problems: Problem[]) => void;
  /** Keeps slow work between builds, for as long as `inputs` are the same. */
  cached: (
    inputs: (string | Uint8Array)[],
    make: () => string | Uint8Array | Promise<string | Uint8Array>,
  ) => Promise<Buffer>;
}
