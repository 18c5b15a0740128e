import type { ContentFile, SiteBuilder } from '@site/primitives/node';
import type { ShelfFormat, ShelfSources } from './arrangeShelves';

export const CARDS_PATH = 'decks/cards.json';

const LIST_EXTENSIONS = ['txt', 'dec', 'dck', 'dek', 'cod', 'csv', 'mwdeck', ''];

export function findShelfFile(content: SiteBuilder['content'], format: ShelfFormat): ContentFile | undefined {
  return content.find(`decks/${format}.yaml`);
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
