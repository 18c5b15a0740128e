import type { Problem, SearchRecord } from '@site/primitives/core';
import type { Page } from '../../src/page';

export type Bytes = Uint8Array | string;

export interface ContentFile {
  /** From the content folder, with forward slashes: `recipes/Samosas.md`. */
  path: string;
  /** `Samosas` */
  name: string;
  /** In lower case, with no dot: `md` */
  extension: string;
  read: () => Buffer;
}

/** The owner's files, less editor and system litter. Look-ups ignore letter case. */
export interface ContentFolder {
  /** The files directly in a folder, by name; none if there is no such folder. */
  files: (folder: string, extensions?: readonly string[]) => ContentFile[];
  /** The names of the folders directly in a folder. */
  folders: (folder: string) => string[];
  /** The file at a path, which may hold `..` but cannot leave the content folder. */
  find: (path: string) => ContentFile | undefined;
}

/** A page, with what only its prerendered HTML needs. */
export type BuiltPage = Page & {
  /** The address of the picture for link previews. */
  previewImage?: string;
  jsonLd?: object;
  /** Offers the page to the sidebar group that has this `include` setting. */
  listing?: { collection: 'lore' | 'precons'; label: string };
};

export interface Asset {
  /** From the site's root, not encoded. */
  path: string;
  /** Called only when the file is needed, so that checking content and `dev` start quickly. */
  bytes: () => Bytes | Promise<Bytes>;
  /** Kept for use with no network: with the `site`, or with the `reader` once a book is saved. */
  offline?: 'site' | 'reader';
}

/** What a section of the site reads from and adds to. */
export interface SiteBuilder {
  content: ContentFolder;
  /** The address of a path: encoded, under the site's sub-path. */
  href: (path: string) => string;
  /** The same with the site's origin, when the owner has set one. */
  absoluteHref: (path: string) => string;
  addPage: (page: BuiltPage) => void;
  /** Returns the asset's address. */
  addAsset: (asset: Asset) => string;
  addSearchRecords: (records: () => SearchRecord[] | Promise<SearchRecord[]>) => void;
  report: (file: Pick<ContentFile, 'path'>, problems: readonly Problem[]) => void;
  /**
   * Keeps slow work on disk between builds. It is redone when `inputs` change, or the `core` or `node`
   * source of `maker`, the folder name of the package that does the work.
   */
  cached: (maker: string, inputs: readonly Bytes[], make: () => Bytes | Promise<Bytes>) => Promise<Buffer>;
}

/** A PDF that the reader shows. */
export interface Book {
  /** `/Santryl.pdf` */
  path: string;
  title: string;
  bytes: () => Promise<Uint8Array>;
  /** The same pages with spoilers blanked, which is what search may quote. */
  searchableBytes: () => Promise<Uint8Array>;
}
