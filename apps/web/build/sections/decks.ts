import {
  arrangeShelves,
  parseCardFacts,
  shelfPages,
  type ShelfFormat,
  type ShelfPage,
  type ShelfSources,
} from '@site/mtg-decks/node';
import type { ContentFile, SiteBuilder } from '../site/types';

export const CARDS_PATH = 'decks/cards.json';

const LIST_EXTENSIONS = ['txt', 'dec', 'dck', 'dek', 'cod', 'csv', 'mwdeck', ''];

const LOOKS = {
  Commander: { columns: 5, dialogSize: 'xl' },
  Modern: { columns: 4, dialogSize: 'lg' },
} as const;

const shelfPath = (format: ShelfFormat): string => `/Magic/${format}`;
const deckPath = (format: ShelfFormat, key: string): string => `${shelfPath(format)}/${key}`;

export function findShelfFile(content: SiteBuilder['content'], format: ShelfFormat): ContentFile | undefined {
  return content.find(`decks/${format}.yaml`) ?? content.find(`decks/${format}.yml`);
}

/** The files that both a build and `cards:sync` read. */
export function findDeckFiles(
  content: SiteBuilder['content'],
): Pick<ShelfSources, 'shelves' | 'lists'> & { cards?: ContentFile } {
  return {
    shelves: { Commander: findShelfFile(content, 'Commander'), Modern: findShelfFile(content, 'Modern') },
    lists: content.files('decks/lists', LIST_EXTENSIONS),
    cards: content.find(CARDS_PATH),
  };
}

function addShelf(
  site: SiteBuilder,
  { format, title, rows, slots, decks }: ShelfPage,
  indexHref: string,
): void {
  const path = shelfPath(format);
  const page = { screen: 'ShelfScreen', hobby: 'magic' } as const;
  const props = { title, href: site.href(path), slots, rows, indexHref, ...LOOKS[format] };
  const description = `${format} decks for Magic: the Gathering, with lists, statistics and sample hands.`;
  site.addPage({ ...page, path, title, description, props });

  for (const { text, description, ...open } of decks) {
    site.addAsset({ path: `/decklists/${open.key}.txt`, bytes: () => text, offline: 'site' });
    site.addPage({
      ...page,
      path: deckPath(format, open.key),
      overlayOf: path,
      title: open.title,
      description,
      props: { ...props, open },
    });
  }
}

export async function addDecks(site: SiteBuilder): Promise<void> {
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
    site.href(deckPath(format, key)),
  );

  const indexHref = site.addAsset({
    path: '/decklists/index.json',
    bytes: () => JSON.stringify(index),
    offline: 'site',
  });
  for (const shelf of shelves) addShelf(site, shelf, indexHref);
  site.addSearchRecords(() => searchRecords);
}
