import type { Card } from '../../core/cards/card';
import { countCards, onBoard, type DeckEntry } from '../../core/decklist/decklist';
import { COMMANDER, CUBE, formatNamed, MODERN, type Format } from '../../core/formats';
import type { Catalogue } from './catalogue';
import { looksLikeCube, playsBasicLands, type FoundList } from './cubes';
import { signatureCard, type ReadList } from './readList';
import { titleOf, type Entry, type ShelfSettings } from './shelfSettings';
import type { SourceFile } from './sourceFile';

const PLACEHOLDER_CARD: Card = { name: 'Gone Missing', manaCost: '{4}{U}', typeLine: 'Sorcery' };
const NEARLY_A_HUNDRED = 98;

export interface ShelfDeck {
  /** Its address on its shelf. It holds a slash for each folder. */
  key: string;
  name: string;
  preview: Card;
  description?: string;
  /** A placeholder has none. */
  list?: ReadList;
  file?: SourceFile;
  /** The Markdown file beside it. */
  primer?: SourceFile;
  /** Each file that the list was read from. */
  sources?: FoundList[];
  /** Its format, where its shelf, its folder or the list itself says. */
  rules?: Format;
  /** It is on its shelf only for its size, because nothing says where it belongs. */
  isGuessed?: boolean;
  /** A shelf's file names it. */
  isNamed?: boolean;
  isCube?: boolean;
  /** The folders between its shelf and it: `2013 / Grand Prix`. */
  group?: string;
  isPrivate?: boolean;
  /** The line of the shelf's file that chooses its tile's card. */
  previewLine?: number;
}

const sizeOf = ({ cards }: ReadList): number => countCards(onBoard(cards, 'commander', 'main'));
const hasCommander = ({ cards }: ReadList): boolean => onBoard(cards, 'commander').length > 0;

export function standingShelfFor(list: ReadList): Format {
  return hasCommander(list) || sizeOf(list) >= NEARLY_A_HUNDRED ? COMMANDER : MODERN;
}

/** The shelf for a list that is in no folder and that no shelf names. */
export function guessShelf({ file, list, parts }: FoundList): Format {
  return parts || (file.folders && looksLikeCube(list)) ? CUBE : standingShelfFor(list);
}

function rulesOf({ file, list, parts }: FoundList, shelf: ShelfSettings, entry?: Entry): Format | undefined {
  if (parts || (formatNamed(file.name) === CUBE && looksLikeCube(list))) return CUBE;
  const [top, ...inner] = file.folders ?? [];
  const ofFolder = inner.map(formatNamed).findLast(Boolean);
  const isPlainlyCommander = hasCommander(list) && sizeOf(list) >= NEARLY_A_HUNDRED;
  const stated = entry ? (shelf.rules ?? ofFolder) : (ofFolder ?? (top ? shelf.rules : undefined));
  const rules = stated ?? list.format ?? (!entry && !top && isPlainlyCommander ? COMMANDER : undefined);
  // Decks that were drafted from a cube are kept beside it.
  return rules?.isCube && playsBasicLands(list) && sizeOf(list) < NEARLY_A_HUNDRED ? undefined : rules;
}

/** Tools with no command zone keep it as the sideboard, which in a deck of 60 only the format reveals. */
function withCommandZone(list: ReadList, rules?: Format): ReadList {
  const sideboard = countCards(onBoard(list.cards, 'sideboard'));
  const isZone = rules?.hasCommander && sideboard <= 2 && sizeOf(list) + sideboard === rules.size?.cards;
  if (!isZone || hasCommander(list)) return list;
  const lead = <T extends DeckEntry>(entry: T): T =>
    entry.board === 'sideboard' ? { ...entry, board: 'commander' } : entry;
  const decklist = { ...list.decklist, entries: list.decklist.entries.map(lead) };
  return { ...list, decklist, cards: list.cards.map(lead) };
}

export function toPlaceholder({ key, placeholder, lineOf }: Entry, { find }: Catalogue): ShelfDeck {
  const preview = find(PLACEHOLDER_CARD) ?? PLACEHOLDER_CARD;
  return { key, name: placeholder ?? key, preview, previewLine: lineOf('preview') };
}

export function toShelfDeck(
  found: FoundList,
  shelf: ShelfSettings,
  catalogue: Catalogue,
  entry?: Entry,
): ShelfDeck {
  const { file, parts } = found;
  const [top, ...inner] = file.folders ?? [];
  const rules = rulesOf(found, shelf, entry);
  const list = withCommandZone(found.list, rules);
  const chosen = entry?.preview ? catalogue.cardFor({ name: entry.preview }) : undefined;
  const { title } = list.decklist;
  return {
    key: entry?.key.replaceAll('\\', '/') ?? [...inner, file.name].join('/'),
    name: entry?.name ?? (title && !parts ? title : titleOf(title ?? file.name)),
    preview: chosen ?? signatureCard(list.cards) ?? PLACEHOLDER_CARD,
    description: entry?.description ?? undefined,
    list,
    file,
    sources: parts ?? [found],
    rules,
    isGuessed: !entry && !top && rules !== shelf.rules,
    isNamed: Boolean(entry),
    isCube: rules ? rules.isCube : looksLikeCube(list),
    group: entry ? undefined : inner.join(' / ') || undefined,
    previewLine: chosen && entry?.lineOf('preview'),
  };
}
