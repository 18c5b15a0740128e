import type { PictureSource } from '@site/primitives/core';
import type { ContentFile, Offers, Size } from '@site/primitives/node';
import type { Atlas } from '../../core/atlas';
import type { Folder, FolderTree } from '../../core/finding/folders';
import type { Addresses } from '../../core/finding/signposts';
import type { Entry, LoreDocument } from '../../core/tree';
import type { BookPage, BookPlace, Feature } from '../../core/views';
import type { Host } from '../host';
import type { LoreMap } from '../map/readMap';
import type { Library } from '../readLibrary';

export interface FoundMap extends LoreMap, Size {
  source: ContentFile;
  png: () => Promise<Uint8Array>;
}

/** Its maps are filled as the pictures, the map and the books are made. */
interface GrowingAtlas extends Atlas, Addresses {
  pictures: Map<string, PictureSource>;
  mapHrefs: Map<Entry, string>;
  bookPages: Map<Entry, BookPage>;
}

/** A world that has been read, with the path of each of its pages. */
export interface OpenWorld {
  path: string;
  /** What its book and its map may be named after, best first. */
  names: string[];
  host: Host;
  library: Library;
  tree: FolderTree;
  notePaths: Map<LoreDocument, string>;
  folderPaths: Map<Folder, string>;
  /** By `tagKey`, and the list of all tags by the empty key. */
  tagPaths: Map<string, string>;
  tags: Map<string, LoreDocument[]>;
  timelinePath?: string;
  map?: FoundMap & { path: string; picture?: PictureSource };
  atlas: GrowingAtlas;
  /** For its front page. */
  books: Feature[];
  /** Of the books' chapters that are no notes of this world. */
  chapterPaths: Map<LoreDocument, string>;
  /** By the path of a page. The worlds share it, as a book may hold the pages of several. */
  bookPlaces: Map<string, BookPlace[]>;
}

/** What `pages()` needs in order to link to the lore. The list is filled as the worlds are collected. */
export interface LoreOffers extends Offers {
  worlds?: OpenWorld[];
}
