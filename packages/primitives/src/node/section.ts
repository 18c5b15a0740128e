// What a feature package and the engine know of each other. docs/architecture.md has an example.
import type { PageFacts } from '../core/page';
import type { Part } from '../core/part';
import type { Problem } from '../core/problem';
import type { SearchRecord } from '../core/searchRecord';
import type { Bytes, ContentFile, ContentFolder } from './content';
import type { Pictures } from './pictures';

/** One part of a site: some of the owner's files, and the pages that they become. */
export interface Section {
  /** The folders that it reads, each with what belongs there, to tell the owner of a file that does not. */
  folders?: Record<string, string>;
  /** What it does for other sections. Every section offers before any collects. */
  offer?: (site: SiteBuilder) => Offers;
  /** Reads its files, and adds pages, assets, search records and problems. */
  collect?: (site: SiteBuilder) => void | Promise<void>;
  /** For `npm run new -- <kind> <title>`, by kind. */
  templates?: Record<string, Template>;
  /** By name, such as `cards:sync`. */
  commands?: Record<string, Command>;
}

/** What sections do for each other. Each is missing from a site that has no section to offer it. */
export interface Offers {
  /** Gives a PDF that is being served a page in the reader. Returns that page's path. */
  addBook?: (book: Book) => string;
  /** Something that a text names or holds, such as a card or a deck, if its kind is known. */
  embed?: (request: { kind: string; text: string; from: { path: string }; line: number }) => Part | undefined;
  /** A Markdown file as a screen, with its title, a description and the text that search may quote. */
  prose?: (
    file: ContentFile,
    options?: ProseOptions,
  ) => Promise<Part & { title: string; description: string; text: string }>;
}

export interface ProseOptions {
  /** The path of a page that the text is set into, with no title or frame. Ask only `afterwards`. */
  within?: string;
  /** Has the first say on what each public `[[link]]` becomes. */
  partFor?: (link: ProseLink) => Part | undefined;
}

export interface ProseLink {
  target: string;
  words: string;
  line: number;
  /** A note, a file or a page has that name. */
  isTaken: boolean;
}

export interface Book {
  /** Where the PDF is served: `/Bestiary.pdf`. */
  path: string;
  title: string;
  /** Where the owner wants its page in the reader, if anywhere in particular. */
  readerPath?: string;
  /** The contents page of the same text as web pages. Those are searched, and the PDF is not. */
  webPath?: string;
  /** It is a form to fill in, which the sidebar should offer. @default false */
  isSheet?: boolean;
  /** The sheet that goes with it, if any. Known once every book has been added. */
  sheet?: () => { title: string; href: string } | undefined;
  /** The file to name if the PDF cannot be read. */
  source: { path: string };
  /** The same pages with spoilers blanked, which is what search may quote. */
  searchableBytes: () => Promise<Uint8Array>;
}

export interface Listing {
  /** A sidebar group whose `include` names this gains the page. */
  collection: string;
  label: string;
  /** If `site.yaml` has no place for the page, the sidebar is given one. @default false */
  isEntrance?: boolean;
}

export interface NewPage extends PageFacts {
  screen: string;
  /** A function is called last of all, after the work given to `afterwards`. */
  props: object | (() => object | Promise<object>);
  /** The file names of lazy parts that the screen needs to show this page, so that they are fetched with it. */
  lazyParts?: string[];
  /** The file that the page is made from. */
  source?: Pick<ContentFile, 'path' | 'isPrivate'>;
  /** The address of the picture for link previews. */
  previewImage?: string;
  jsonLd?: object;
  listing?: Listing;
}

export interface Asset {
  /** From the site's root, not encoded. */
  path: string;
  /** Called only when the file is needed, so that checking content and `dev` start quickly. */
  bytes: () => Bytes | Promise<Bytes>;
  /** Kept for use with no network: with the `site`, or with the `reader` once a book is saved. */
  offline?: 'site' | 'reader';
}

/** What a section reads from and adds to. */
export interface SiteBuilder {
  content: ContentFolder;
  pictures: Pictures;
  offers: Offers;
  /** The owner has asked to see private text, under `npm run dev`. It must then be clearly marked. */
  showsPrivate: boolean;
  /**
   * Nothing will be written, as under `check:content` and `dev`. Slow work should then wait until its asset is
   * asked for, even if a page goes without a detail of it.
   */
  defersSlowWork: boolean;
  /** The address of a path: encoded, under the site's sub-path. */
  href: (path: string) => string;
  /** The same with the site's origin, when the owner has set one. */
  absoluteHref: (path: string) => string;
  /**
   * Reserves the path of a file's page, and returns it. It differs from the one wanted only if a static
   * host could not serve that (`/index`), or another page has it, which is warned of.
   */
  claim: (wanted: string, file: { path: string }) => string;
  addPage: (page: NewPage) => void;
  /** Returns the asset's address. */
  addAsset: (asset: Asset) => string;
  /** The page or asset at a path, as the site spells it, whatever the letter case. */
  serves: (path: string) => string | undefined;
  /** Does some work once every section has collected, when `serves` knows the whole site. */
  afterwards: (work: () => void | Promise<void>) => void;
  addSearchRecords: (records: () => SearchRecord[] | Promise<SearchRecord[]>) => void;
  report: (file: { path: string }, problems: readonly Problem[]) => void;
  /** Warns that nothing is made of a file, with the cause and what to do. */
  leaveOut: (file: { path: string }, reason: string | Problem) => void;
  /**
   * Keeps slow work on disk between builds. It is redone when `inputs` change, or the build-time source of
   * the package that `maker`, the caller's `import.meta.dirname`, is in.
   */
  cached: (maker: string, inputs: readonly Bytes[], make: () => Bytes | Promise<Bytes>) => Promise<Buffer>;
  /**
   * The same for a quick step that is done for many files, such as parsing one. `make` must do nothing but
   * return plain data. The caller may change what it gets.
   */
  remembered: <T>(maker: string, inputs: readonly Bytes[], make: () => T) => T;
}

export interface Started {
  /** New files, by their path in the content folder. None may exist yet. */
  create: Record<string, string>;
  /** Existing files that gain an entry, with their whole new text. */
  extend?: Record<string, string>;
  /** The path of the new page. */
  page: string;
}

/** What `npm run new` writes. The result must pass `check:content` as it is. */
export type Template = (request: { title: string; name: string; content: ContentFolder }) => Started;

export interface CommandTools {
  args: string[];
  content: ContentFolder;
  /** Where a path of the content folder is on disk. */
  locate: (path: string) => string;
  /** Replaces a file of the content folder in one step, so that it is never half written. */
  save: (path: string, bytes: Bytes) => void;
  /** Prints problems as a build does. */
  print: (problems: (Problem & { file: string })[]) => void;
  progress: {
    show: (progress: { stage: string; done: number; total: number }) => void;
    /** Takes an unfinished bar off the screen, to make way for a message. */
    clear: () => void;
  };
}

/** A failure is thrown, and ends the command with its message. */
export type Command = (tools: CommandTools) => Promise<void>;
