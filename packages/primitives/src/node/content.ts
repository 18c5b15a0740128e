export type Bytes = Uint8Array | string;

export interface ContentFile {
  /** From the content folder, with forward slashes: `recipes/Soups/Leek.md`. */
  path: string;
  /** `Leek` */
  name: string;
  /** In lower case, with no dot: `md`. `.yml` counts as `yaml`, and `.markdown` as `md`. */
  extension: string;
  /** Set on withheld files, and on others while the owner is shown them, under `npm run dev -- --private`. */
  isPrivate?: boolean;
  /** Reading a file counts as using it. One that is never read is named in a warning. */
  read: () => Buffer;
}

/** The owner's files, less those that are hidden, private or unfit to read. Look-ups ignore letter case. */
export interface ContentFolder {
  /** The files directly in a folder, by name; none if there is no such folder. */
  files: (folder: string, extensions?: readonly string[]) => ContentFile[];
  /** The files in a folder at any depth, by path. */
  tree: (folder: string, extensions?: readonly string[]) => ContentFile[];
  /** The names of the folders directly in a folder. */
  folders: (folder: string) => string[];
  /** The file at a path, which may hold `..` but cannot leave the content folder. */
  find: (path: string) => ContentFile | undefined;
  /** The files in a folder, at any depth, that are private or unfit to read. They are already accounted for. */
  withheld: (folder: string) => ContentFile[];
  /** Whether there is a hidden file or folder at a path, such as `lore/.obsidian`. */
  hasHidden: (path: string) => boolean;
  /** Takes a file, or a folder and all in it, out of every later look-up, as private on purpose. */
  keepPrivate: (path: string) => void;
}
