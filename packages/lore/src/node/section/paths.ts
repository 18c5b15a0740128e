import type { SiteBuilder } from '@site/primitives/node';

export const LORE_FOLDER = 'lore';
export const WORLDS_FOLDER = 'worlds';
export const BOOKS_FOLDER = 'books';
export const PAGES_FOLDER = 'pages';

/** Ids of the page around the text, which no heading may take. */
export const SHELL_IDS = ['root', 'content'];

/** The whole address of a link from the site's root, given the site's `href` or its `absoluteHref`. */
export const siteHrefFrom =
  (href: SiteBuilder['href']) =>
  // Not `href(link)`, which would encode the "#" of `/Recipes/Samosas#method`.
  (link: string): string =>
    href('/') + link.slice(1);

/** A path from inside a folder, in whatever letter case the folder is spelt. */
export const pathInside = (folder: string, path: string): string =>
  path.split('/').slice(folder.split('/').length).join('/');
