import type { Section, SiteBuilder } from '@site/primitives/node';
import { syncCommand } from '../sync/command';
import { arrangeShelves } from './arrangeShelves';
import { findDeckFiles } from './deckFiles';
import { parseCardFacts } from './parseCardFacts';
import { shelfPages, type ShelfPage } from './shelfPages';
import { deckTemplates } from './templates';

export interface DecksOptions {
  /** Each shelf is beneath it. */
  path: string;
}

const LOOKS = {
  Commander: { columns: 5, dialogSize: 'xl' },
  Modern: { columns: 4, dialogSize: 'lg' },
} as const;

function addShelf(
  site: SiteBuilder,
  root: string,
  { format, title, rows, slots, decks }: ShelfPage,
  indexHref: string,
): void {
  const path = `${root}/${format}`;
  const page = { screen: 'ShelfScreen', hobby: 'magic' } as const;
  const props = { title, href: site.href(path), slots, rows, indexHref, ...LOOKS[format] };
  const description = `${format} decks for Magic: the Gathering, with lists, statistics and sample hands.`;
  site.addPage({ ...page, path, title, description, props });

  for (const { text, description, ...open } of decks) {
    site.addAsset({ path: `/decklists/${open.key}.txt`, bytes: () => text, offline: 'site' });
    site.addPage({
      ...page,
      path: `${path}/${open.key}`,
      overlayOf: path,
      title: open.title,
      description,
      props: { ...props, open },
    });
  }
}

function addDecks(site: SiteBuilder, root: string): void {
  const { content, report } = site;
  const { cards: factsFile, ...files } = findDeckFiles(content);
  const facts = parseCardFacts(factsFile?.read() ?? '');
  if (factsFile) report(factsFile, facts.problems);

  const arranged = arrangeShelves({
    ...files,
    cards: facts.value ?? [],
    // If the facts cannot be read, warnings that each list's cards are not among them would bury the cause.
    report: (file, problems) =>
      report(
        file,
        problems.filter(({ severity }) => facts.value || severity !== 'warning'),
      ),
  });
  const { shelves, index, searchRecords } = shelfPages(arranged, (format, key) =>
    site.href(`${root}/${format}/${key}`),
  );

  const indexHref = site.addAsset({
    path: '/decklists/index.json',
    bytes: () => JSON.stringify(index),
    offline: 'site',
  });
  for (const shelf of shelves) addShelf(site, root, shelf, indexHref);
  site.addSearchRecords(() => searchRecords);
}

/** Shelves of decks, from `decks/`. */
export function decks({ path }: DecksOptions): Section {
  return {
    folders: { decks: 'decklists (in lists/), shelves (.yaml) and cards.json' },
    collect: (site) => addDecks(site, path),
    templates: deckTemplates(path),
    commands: { 'cards:sync': syncCommand },
  };
}
