import { groupBy } from '@site/primitives/core';
import type { DeckCard } from '../../core/analysis/deckCard';
import { countCards, onBoard } from '../../core/decklist/decklist';
import { exportDecklist } from '../../core/decklist/exportDecklist';
import { BASIC_LAND } from '../../core/decklist/headings';
import { CUBE, formatNamed } from '../../core/formats';
import type { ReadList } from './readList';
import type { SourceFile } from './sourceFile';

/** The names of a cube's files, by the heading that each comes under. */
const PARTS = {
  White: /^(white|w)$/,
  Blue: /^(blue|u)$/,
  Black: /^(black|b)$/,
  Red: /^(red|r)$/,
  Green: /^(green|g)$/,
  Multicoloured:
    /^(multi(colou?r(ed)?)?|gold|hybrid|guilds?|azorius|dimir|rakdos|gruul|selesnya|orzhov|izzet|golgari|boros|simic)$/,
  Colourless: /^(colou?rless|art[ie]facts?)$/,
  Lands: /^(nonbasic)?lands?$/,
};
const FIVE_COLOURS = Object.keys(PARTS).slice(0, 5);
const FEWEST_COLOURS = 4;
const SMALLEST_CUBE = 180;
const FEWEST_BASICS_IN_A_DECK = 8;

/** A list, and the files that it was read from. */
export interface FoundList {
  file: SourceFile;
  list: ReadList;
  /** Each file of a cube that is kept as one for each colour. */
  parts?: FoundList[];
}

export function playsBasicLands({ cards }: ReadList): boolean {
  return countCards(cards.filter(({ name }) => BASIC_LAND.test(name))) >= FEWEST_BASICS_IN_A_DECK;
}

/** Nearly all single copies, with no commander. */
function isPool({ cards }: ReadList): boolean {
  const spells = cards.filter(({ name }) => !BASIC_LAND.test(name));
  return onBoard(cards, 'commander').length === 0 && spells.length >= countCards(spells) * 0.8;
}

export const looksLikeCube = (list: ReadList): boolean =>
  isPool(list) && onBoard(list.cards, 'main').length >= SMALLEST_CUBE;

function headingOf({ file, list }: FoundList): string | undefined {
  const word = file.name.toLowerCase().replace(/cube|cards|[^a-z]/g, '');
  const [heading] = Object.entries(PARTS).find(([, pattern]) => pattern.test(word)) ?? [];
  const isPart = !list.doubt && isPool(list) && (heading === 'Lands' || !playsBasicLands(list));
  return isPart ? heading : undefined;
}

function join(parts: FoundList[], first: SourceFile): FoundList {
  const entries = new Map<string, DeckCard>();
  for (const part of parts) {
    const category = headingOf(part);
    for (const { line, ...card } of part.list.cards) {
      // A part is too small to have a sideboard: a gap in it only divides it.
      const board = card.board === 'maybeboard' ? card.board : 'main';
      const key = `${board} ${card.name}`;
      const quantity = card.quantity + (entries.get(key)?.quantity ?? 0);
      entries.set(key, { ...card, key, board, quantity, category });
    }
  }
  const cards = [...entries.values()];
  const folder = first.folders?.at(-1) ?? '';
  return {
    parts,
    file: { ...first, name: CUBE.name, isPrivate: parts.some(({ file }) => file.isPrivate) },
    list: {
      decklist: {
        title: formatNamed(folder) === CUBE ? folder : undefined,
        entries: cards.map(({ card, key, ...entry }) => entry),
        problems: [],
      },
      cards,
      text: exportDecklist(cards, 'text'),
      format: CUBE,
      problems: [],
    },
  };
}

/** Makes one list of the files of each cube that is kept as `white`, `blue`, `lands` and so on in one folder. */
export function joinCubes(lists: FoundList[], keptApart: Set<SourceFile>): FoundList[] {
  const byFolder = groupBy(lists.filter(headingOf), ({ file }) =>
    file.folders && !keptApart.has(file) ? [file.folders.join('/')] : [],
  );
  const cubes = [...byFolder.values()].flatMap((parts) => {
    const colours = FIVE_COLOURS.filter((colour) => parts.some((part) => headingOf(part) === colour));
    return parts[0] && colours.length >= FEWEST_COLOURS ? join(parts, parts[0].file) : [];
  });
  const joined = new Set(cubes.flatMap(({ parts }) => parts));
  return [...cubes, ...lists.filter((found) => !joined.has(found))];
}
