import { defined } from '../cards/loose';
import type { DeckEntry } from './decklist';
import { BASIC_LAND, zoneNamed, type Zone } from './headings';

/** One line's card, with the zone if the line itself names one. */
export interface CardLine extends Pick<DeckEntry, 'name' | 'set' | 'collectorNumber' | 'category'> {
  quantity?: number;
  zone?: Zone;
}

const NAME_THAT_STARTS_WITH_A_NUMBER = /^1996 World Champion/i;
// "4 Shock", "4x Shock", "4 x Shock", "x4 Shock", "4 - Shock". The X of Xorn and X Marks the Spot is kept.
const LEADING_QUANTITY = /^[x×]?(\d+)(?:[xX×*] | [xX×-] (?![Mm]arks the|[([<#*])|[x×](?=\p{Lu})| )(.+)/u;
// "Shock x4", "Shock 4x", "Shock (4)", "Shock,4".
const TRAILING_QUANTITY = /^(.+?)(?: \(?[x×] ?| \(|[,;] ?| (?=\d+x))(\d+)x?\)?$/i;
/** A spreadsheet's row with no header above it. A comma inside a name has a space after it. */
const QUANTITY_AND_NAME_CELLS = /^"?(\d+)"?[,;] ?(?!\d)(?:"(.+?)"(?=[,;]|$)|((?:[^,;]|, )+)).*/;
const MARKDOWN_LINK = /\[\[([^[\]]+)\]\]|\[([^[\]]+)\]\(http[^)]*\)/;
/** MWS, Deckstats and XMage: `[M10]`, `[M10#146]`, `[M10:146]`. */
const LEADING_PRINTING = /^\[([^\]:#]*)(?:[:#]([^\]]*))?\] ?/;
/** A set code is in one letter case or has a number after it, which tells it from a remark. */
const SET_IN_PARENTHESES =
  / \(([A-Z\d_]{0,8}|[a-z\d_]{2,8}|[\w-]+(?=\) \d))(?::([^ ()]+))?\)(?: #?([^ *#^[(<]*\d[^ ]*))?/;
/** `[XLN:65]`, `[plst#M21-159]` or `(XLN 65★)`. With only a space between, the code is in capitals. */
const SET_WITH_NUMBER =
  /[([](?:([A-Za-z\d]{2,6}) ?[:#/] ?|(?!CMC)([A-Z\d]{3,4}) #?)([A-Za-z\d-]*\d[^ ()[\],]*)[)\]]/;
/** Where a printing, mark, price or remark starts. The phrase in B.F.M. (Big Furry Monster) is none. */
const END_OF_NAME = / (?:[[<^#*{$]|- |\((?![a-z']+ [a-z' ]+\)|Used\)))|\+?\||\+$|$/i;
/** Moxfield's tag `#!Commander Staples` is no such mark. */
const COMMANDER_MARK = /\*CMDR\*|\(Commander\)| !Commander|#!Commander(?! ?\w)/i;

function readQuantity(line: string): { quantity?: number; rest: string } {
  const leading = NAME_THAT_STARTS_WITH_A_NUMBER.test(line) ? null : LEADING_QUANTITY.exec(line);
  if (leading) return { quantity: Number(leading[1]), rest: leading[2] ?? '' };
  const [, rest = line, digits] = TRAILING_QUANTITY.exec(line) ?? [];
  return { quantity: digits ? Number(digits) : undefined, rest };
}

/** Archidekt's `[Ramp,Sideboard]`, where only the first category counts. */
function readCategories(list: string): Partial<CardLine> {
  const [first = ''] = list.split(',');
  const category = first.split('{')[0]?.trim() ?? '';
  if (/^(commanders?|companion|sideboard|maybeboard)$/i.test(category)) return { zone: zoneNamed(category) };

  return first.includes('{noDeck}') ? { zone: 'outside' } : { category };
}

/** Forge's `|M21|[159]`. A small bare number is not the card's, but counts its pictures in that set. */
function readForgeDetails(tail: string, name: string): Partial<CardLine> {
  const [, set, third = ''] = tail.split('|').map((field) => field.trim());
  const isArtIndex = (BASIC_LAND.test(name) ? /^\d\d?$/ : /^\d$/).test(third);
  return { set, collectorNumber: isArtIndex ? undefined : /[^[\] ]*\d[^[\] ]*/.exec(third)?.[0] };
}

/** Whatever follows the name. */
function readDetails(tail: string, name: string): Partial<CardLine> {
  if (/^\+?\|/.test(tail)) return readForgeDetails(tail, name);

  // Archidekt's ^Label,#37d67a^ holds a # that is no tag.
  const details = tail
    .replace(/\^[^^]*\^|<[^<>]*>| [([](F|E|FE|foil)[)\]]/gi, '')
    .replace(SET_WITH_NUMBER, '($1$2) $3');
  const [marks = '', ...tags] = details.split(/ #(?! |\d+$)!?/).map((part) => part.trimEnd());
  const [, set, joinedNumber, number] = SET_IN_PARENTHESES.exec(marks) ?? [];
  const [, bracket = '', bracketNumber] = /\[([^[\]]*)\](?: ([A-Z\d-]*\d\S*))?/.exec(marks) ?? [];
  const isBracketASet =
    set === undefined && /^(?=.*[A-Z])[A-Z\d_-]{2,8}$/.test(bracket) && !zoneNamed(bracket);
  return {
    set,
    collectorNumber: joinedNumber ?? number,
    category: tags[0],
    ...(isBracketASet
      ? { set: bracket, collectorNumber: bracketNumber }
      : bracket && readCategories(bracket)),
    ...(COMMANDER_MARK.test(details) && { zone: 'commander', category: undefined }),
  };
}

/** Reads a trimmed line, with single spaces, in any of the text dialects. */
export function readCardLine(line: string): CardLine {
  const { quantity, rest } = readQuantity(
    line
      .replace(/^[-*•] /, '')
      .replace(MARKDOWN_LINK, '$1$2')
      .replace(QUANTITY_AND_NAME_CELLS, '$1 $2$3'),
  );
  const [printing = '', set, collectorNumber] = LEADING_PRINTING.exec(rest) ?? [];
  const text = rest.slice(printing.length);
  const nameEnd = text.search(END_OF_NAME);
  return {
    quantity,
    // A spreadsheet quotes a name that holds a comma.
    name: text
      .slice(0, nameEnd)
      .trim()
      .replace(/^"([^",]*,[^"!]*)"$/, '$1'),
    set,
    collectorNumber,
    ...(nameEnd < text.length && defined(readDetails(text.slice(nameEnd), text.slice(0, nameEnd).trim()))),
  };
}
