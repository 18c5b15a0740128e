import { foldText } from '@site/primitives/core';
import type { Board } from './decklist';

/** Where a heading sends the cards under it. `outside` is no part of the deck. */
export type Zone = Board | 'companion' | 'outside';

const ZONE_WORDS: [Zone, string][] = [
  ['main', 'deck main mainboard maindeck decklist md mazo mazzo baralho デッキ колода'],
  ['sideboard', 'sideboard side sb sidedeck réserve reserva banquillo サイドボード'],
  ['maybeboard', 'maybeboard maybe maybes considering mb'],
  [
    'commander',
    'commander commanders commandzone cmdr oathbreaker signaturespell comandante commandant kommandeur 統率者',
  ],
  ['companion', 'companion companions compañero compagnon compagno companheiro gefährte 相棒'],
  ['outside', 'stickers attractions contraptions'],
];

const ZONES = new Map(
  ZONE_WORDS.flatMap(([zone, words]) => words.split(' ').map((word) => [foldText(word), zone] as const)),
);

/** Any run of these words, such as "Other Spells" or "Instants and Sorc.". */
const USUAL_CATEGORY =
  /^((other|basic|non|land|creature|instant|sorc(\.|ery|erie)|artifact|enchantment|planeswalker|battle|spell|token|ramp|removal|draw|card draw|board wipe)s?( and |[ &/+-]*))+$/i;
/** `Island (12)` is twelve cards, although `Burn (12)` is a heading. */
export const BASIC_LAND = /^(snow-covered )?(plains|island|swamp|mountain|forest)$/i;

const COUNT = /^(?:\d+ )?(.*?)(?: ?[([]\d+(?: cards?)?[)\]]|(?: ?[:–-])? \d+(?: cards?)?)?$/i;

export function zoneNamed(word: string): Zone | undefined {
  return ZONES.get(foldText(word).replace(/(\(s\)|cards|-\d)$|[ -]/g, ''));
}

/** A heading's own words: `== Lands (24): ==` gives "Lands". */
export function headingLabel(line: string): string {
  const bare = line.replace(/^[-=*_#/ ]+|[-=*_:/ ]{1,80}$/g, '').replace(/^\[(.*)\]$/, '$1');
  return (COUNT.exec(bare)?.[1] ?? bare).replace(/:$/, '');
}

/** Whether a line can only be a heading, because no card is named or written like it. */
export function isPlainlyHeading(line: string): boolean {
  if (line.length > 80) return false;
  const label = headingLabel(line);
  if (BASIC_LAND.test(label)) return false;
  if (USUAL_CATEGORY.test(label)) return true;
  // "1 Commander" heads a section, but "4 Mazo" could be a card in some language.
  if (/^\d/.test(line)) return /^((side|main|maybe) ?(board|deck)|commanders?)( cards)?$/i.test(label);
  return Boolean(zoneNamed(label)) || /:$|\(\d+( cards?)?\)$|^\[[^\]]*\]$|^[-=*]{2}.*[-=*]{2}$/i.test(line);
}
