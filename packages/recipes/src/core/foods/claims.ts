import { findMeasures } from '../amounts/measures';
import { readNumber } from '../amounts/numbers';
import type { Quantity } from '../amounts/quantities';
import { isAboutPortions } from '../amounts/stepAmounts';
import { PORTION, QUALIFIER } from '../amounts/units';
import { anyOf } from '../anyOf';
import type { Mention } from './mentions';

/** How much of an ingredient the words around its name ask for. */
export type Claim = (
  | { kind: 'plain'; hasArticle: boolean; /** "Top with", not "slice" or "drain". */ isAdded?: boolean }
  | { kind: 'fraction'; part: number }
  | { kind: 'stated'; quantity: Quantity; /** "2 cloves" */ portion?: string }
  /** `some` is a part of unknown size, `again` brings back what an earlier step took, and `aside` only speaks of it. */
  | { kind: 'rest' | 'some' | 'again' | 'aside' }
) & {
  /** It comes from an earlier item in a list, and may not be meant: "half the oil and salt". */
  isInherited?: boolean;
};

export const takesNone = ({ kind }: Claim): boolean => kind === 'again' || kind === 'aside';

const ending = (source: string): RegExp => new RegExp(String.raw`\b${source} $`, 'i');
const THE = '(?:the|your|its|their|this|that|these|those)';

/** The food is a likeness, a tool or left out. */
const NO_USE = ending(
  `${anyOf({
    likeness:
      '(?:size|consistency|texture|colou?r|thickness|shape|instead|place) of|like|resembles?|as \\w+ as|than',
    leftOut:
      "without|except(?: for)?|but|omit|skip|no(?: \\w+)?|not|makes|(?:don['’]t|do not|never) \\w+|(?:taste|check|adjust) for",
    takenOut: 'discard|remove|fish out',
  })}(?: (?:an?|${THE}))?`,
);
/** "Until the oil runs red", "while the pasta boils" */
const SUBJECT = ending(
  `(?:until|till|when|once|while|whilst|if|as|after|before|so|that|because|sure)(?: all)?(?: of)?(?: ${THE})?`,
);
const HAS_VERB = /^ (?:is|are|has|have|will|should|can|may|might|starts?|begins?)\b/;
const ADDING =
  /\b(?:add|sprinkle|garnish|top|drizzle|scatter|serve|pour|dust|layer|spread|finish|(?:stir|mix|fold) in)\b[^.]*$/i;
const ALREADY_IN = ending(`(?:return|reserved)(?: ${THE})?`);
/** "Oil the tin", "cream butter and sugar" */
const VERB_PLACE = /(?:^|[.;:!,•] |\b(?:and|then|to|\w+ly) )$/i;
const VERBS =
  /^(?:oil|butter|flour|cream|salt|pepper|sugar|water|toast|juice|zest|ice|bread|mince|brown|spray|season|roll|wrap)$/i;

const REST = ending(
  `(?:remaining|leftover|(?:rest|last|remainder|balance|(?:other|second|remaining) half) of|other half)(?: ${THE})?`,
);
const FRACTION =
  /\b((?:(?:an?|one|two|three)[- ])?(?:half|thirds?|quarters?))(?: each)?(?: of)?(?: (?:the|your))? $/i;
const SOME = ending(
  `(?:of|an?|some|most|more|extra|additional|another|other|any|enough|little|few|several|bit|much|each|every|one|desired|excess)(?: ${THE})?`,
);
const ALL_OF = ending(`(?:all|both|kinds|types) of(?: ${THE})?`);
const AFTER_NUMBER = new RegExp(
  String.raw`^\)? (?:(?:${QUALIFIER}|more) )*(?:(${PORTION}) )?(?:each )?(of )?(${THE} )?(?:remaining )?$`,
  'i',
);
/** "The butter, saving a little", "parsley to taste", "sugar (2 tbsp)" */
const HELD_BACK =
  /^(?:[^.;]{0,40}\b(?:reserv(?:e|ing)|sav(?:e|ing)|(?:keep|hold|leav|sett?)\w* (?:back|aside|some|a (?:little|few|bit)))\b|,? (?:to taste|as needed|if needed)| \([^)]*(?:\d|half))/i;
const NEXT_IN_LIST = /^(?:,|,? (?:and|&)) $/;

function statedBefore(step: string, { start }: Mention): Claim | undefined {
  const before = step.slice(0, start);
  const quantity = findMeasures(before.slice(-60)).at(-1);
  const tail = quantity && AFTER_NUMBER.exec(before.slice(-60).slice(quantity.end));
  if (!quantity || !tail || quantity.unit?.dimension === 'length') return undefined;
  const lead = before.slice(-60).slice(0, quantity.start);
  const [, portion, of, article] = tail;
  if (/\b(?:remaining|last|other) $/i.test(lead)) return { kind: 'rest' };
  const isRough = /\b(?:about|around|roughly|up to|all but|at least|another|additional|extra) $/i.test(lead);
  const isArticle = quantity.isInWords && quantity.low === 1 && !quantity.unit;
  const isLeftOver = /remaining/.test(tail[0]);
  if (
    isRough ||
    isArticle ||
    isLeftOver ||
    quantity.high !== undefined ||
    isAboutPortions(step, { start, end: start })
  )
    return { kind: 'some' };
  const isFraction = !quantity.unit && !portion && quantity.low < 1 && (of || article);
  return isFraction ? { kind: 'fraction', part: quantity.low } : { kind: 'stated', quantity, portion };
}

function ownClaim(step: string, mention: Mention): Claim | undefined {
  const before = step.slice(Math.max(0, mention.start - 60), mention.start);
  const after = step.slice(mention.end);
  const words = step.slice(mention.start, mention.end);
  const isVerb =
    VERBS.test(words.replace(/^\w+ly /, '')) &&
    VERB_PLACE.test(before) &&
    (new RegExp(`^ (?:an?|${THE}|it|them|each|both)\\b`).test(after) ||
      (/^$|[.!] $/.test(before) && /^ (?!and|to|&)/.test(after)));
  if (isVerb || NO_USE.test(before)) return undefined;
  if (SUBJECT.test(before) || HAS_VERB.test(after)) return { kind: 'aside' };
  if (ALREADY_IN.test(before) || /^reserved/.test(words)) return { kind: 'again' };
  if (REST.test(before)) return { kind: 'rest' };

  const fraction = FRACTION.exec(before);
  if (fraction?.[1]) {
    const isRough = /\b(?:about|around|roughly|over|under|than|but) $/.test(before.slice(0, fraction.index));
    const isOfOne = /\ban? $/.test(before);
    return isRough || isOfOne || /\brepeat\b/i.test(after)
      ? { kind: 'some' }
      : { kind: 'fraction', part: readNumber(fraction[1]).value };
  }
  const stated = statedBefore(step, mention);
  if (stated) return stated;
  if (
    (SOME.test(before) && !ALL_OF.test(before) && !/\b(?:zest|juice) of (?:the )?$/.test(before)) ||
    HELD_BACK.test(after)
  )
    return { kind: 'some' };
  // A share may hide behind a word that is not known to describe the food: "half the lovely basil".
  const isVeiled =
    /(?:\b(?:half|remaining|rest|some|most|little|more|few|of)|\p{N}\S*(?: (?:cups?|t\w*sp\w*))?) (?:the )?(?!and |then |the |add |with |in )[\w-]+ $/iu.test(
      before,
    );
  return isVeiled
    ? { kind: 'some' }
    : {
        kind: 'plain',
        hasArticle: ending(`(?:${THE}|both|of)`).test(before),
        isAdded: ADDING.test(step.slice(0, mention.start)),
      };
}

/** What each of a step's mentions asks for, or `undefined` where the food is not being used. */
export function readClaims(step: string, mentions: Mention[]): (Claim | undefined)[] {
  const claims: (Claim | undefined)[] = [];
  let isEach = false;
  mentions.forEach((mention, at) => {
    const own = ownClaim(step, mention);
    const [previous, lead] = [mentions[at - 1], claims[at - 1]];
    const isListed = previous && NEXT_IN_LIST.test(step.slice(previous.end, mention.start));
    if (!isListed || own?.kind !== 'plain') {
      isEach = /\beach (?:of )?(?:the )?$/i.test(step.slice(0, mention.start));
      claims.push(own);
    } else if (!lead || lead.kind === 'plain' || isEach) claims.push(lead);
    // In "1 tsp salt and pepper", the spoonful is of salt alone.
    else claims.push(lead.kind === 'stated' || lead.kind === 'again' ? own : { ...lead, isInherited: true });
  });
  return claims;
}
