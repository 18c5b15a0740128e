import { readCardLine } from '../../core/decklist/cardLine';
import { countCards, type DeckEntry, type Decklist } from '../../core/decklist/decklist';
import { BASIC_LAND } from '../../core/decklist/headings';
import { readCsv } from '../../core/decklist/readCsv';
import type { Catalogue } from './catalogue';
import type { SourceFile } from './sourceFile';

const LIST_EXTENSIONS = ['txt', 'dec', 'dck', 'dek', 'cod', 'csv', 'mwdeck', ''];
const ABOUT_THE_FOLDER = /^(read_?me|licen[cs]e|copying|changelog|contributing)\b/i;
const TABLE_OF_CARDS = /\b(count|quantity|qty|amount|copies|edition|set)/i;
const SMALLEST_DECK = 40;
/** Fewer names than this, with no quantities and none of them known, could be a list of anything. */
const FEWEST_BARE_NAMES = 20;
const MAX_NAME_WORDS = 8;

/** Card names capitalise their first and last words, and hardly ever hold a digit or a sign. */
const looksLikeName = (name: string): boolean =>
  /^["\p{Lu}][\p{L} ,.:!?'’"&/*-]*$/u.test(name) &&
  !/ \p{Ll}[^\p{Lu} ]*$|\.\p{L}{2}/u.test(name) &&
  name.split(' ').length <= MAX_NAME_WORDS;

function readsAsCards({ entries, problems }: Decklist, text: string, { find }: Catalogue): boolean {
  const lines = text.split('\n');
  const isDeckSized = countCards(entries) >= SMALLEST_DECK;
  const isTable = Boolean(readCsv(text));
  function isCounted({ line = 0 }: DeckEntry): boolean {
    if (isTable) return TABLE_OF_CARDS.test(text.slice(0, 1000));
    const written = lines[line - 1]?.trim().replace(/\s+/g, ' ') ?? '';
    const { quantity, set } = readCardLine(written.replace(/^\w+: ?/, ''));
    return written.startsWith('<') || Boolean(quantity ?? set);
  }
  const isCard = (entry: DeckEntry): boolean =>
    Boolean(find(entry)) ||
    BASIC_LAND.test(entry.name) ||
    (isCounted(entry) &&
      (looksLikeName(entry.name) || (isDeckSized && /^[\p{Ll} ,'/-]+$/u.test(entry.name))));

  const total = entries.length + problems.filter(({ severity }) => !severity).length;
  const named = entries.filter(({ name }) => looksLikeName(name)).length;
  const cards = entries.filter(isCard);
  return (
    cards.length >= total / 2 ||
    (cards.length >= 8 && countCards(cards) >= SMALLEST_DECK && cards.length >= entries.length / 2) ||
    (named >= FEWEST_BARE_NAMES && named >= total * 0.9)
  );
}

/** Why a file among the lists is not one, if it is not. Almost any line could be a card, so this weighs them all. */
export function whyNoDecklist(
  file: SourceFile,
  text: string,
  decklist: Decklist,
  catalogue: Catalogue,
): string | undefined {
  const { entries, problems } = decklist;
  if (file.extension === 'yaml')
    return 'This is not read. A shelf has one file, decks/{name}.yaml, which lists its "decks".';
  if (entries.length === 0 && problems.length === 0)
    return 'The list has no cards. Add lines such as "4 Shock".';
  if (entries.length === 0 && problems[0]?.message.startsWith('This ')) return problems[0].message;

  const isList =
    entries.length > 0 &&
    !ABOUT_THE_FOLDER.test(file.name) &&
    (LIST_EXTENSIONS.includes(file.extension) || countCards(entries) >= SMALLEST_DECK) &&
    readsAsCards(decklist, text, catalogue);
  if (isList) return undefined;
  const asPrimer =
    file.extension === 'md' ? ' If it is a primer, give it the name of the list beside it.' : '';
  return `This does not read as a decklist. If it is one, save it as a .txt file with lines such as "4 Shock".${asPrimer}`;
}
