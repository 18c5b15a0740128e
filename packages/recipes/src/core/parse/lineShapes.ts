import { findQuantities } from '../amounts/quantities';
import { bareText, type Line } from './lines';

// No word that may also open an ingredient or a remark, such as "brown", "cream" or "serve".
const VERBS =
  'add|arrange|bake|beat|blend|blitz|boil|bring|chop|combine|cook|cover|cut|dice|dissolve|drain|fry|grate|grease|heat|knead|mash|melt|mix|peel|place|pour|pre-?heat|prepare|put|rinse|rub|saut[eé]|sift|simmer|slice|soak|sprinkle|stir|throw|toss|trim|wash|whisk';
const COMMAND = new RegExp(
  String.raw`^(?:first,? )?(?:(?:${VERBS}) (?!of )\S+ \S|in an? [\w -]{1,30},)`,
  'i',
);

/** Whether a line reads like a step, wherever it stands. */
export function looksLikeStep({ kind, text, isNumbered }: Line): boolean {
  const words = bareText(text);
  if (isNumbered) return !/^\p{N}/u.test(words);
  return (kind === 'text' || kind === 'item') && COMMAND.test(words);
}

export function isSentence({ text }: Line): boolean {
  return text.split(' ').length > 5 && /[.!?][*_)]*$/.test(text);
}

const FOOD = /^\s+(?!(?:min(?:ute)?s?|hours?|k?cal(?:orie)?s?|protein|carbs|fat|servings?|stars?|from)\b)\S/i;

/** Whether a line reads like a measured ingredient, wherever it stands. */
export function looksLikeIngredient({ kind, text, isNumbered }: Line): boolean {
  if (kind === 'heading' || kind === 'quote' || isNumbered || text.length > 120 || /^['"]/.test(text))
    return false;
  const words = bareText(text);
  const [amount] = findQuantities(words);
  const isProse = kind === 'text' && /[.!?]$/.test(words) && words.split(' ').length > 6;
  const isRowOfFacts = / [·•|] \d/.test(words);
  return (
    amount?.start === 0 &&
    !amount.isInWords &&
    FOOD.test(words.slice(amount.end)) &&
    !isProse &&
    !isRowOfFacts
  );
}

const ASIDE =
  /^(?:(?:notes?|tips?|n\.?b\.?|p\.?s\.?|source|link|url|credits?|author|tags|categor(?:y|ies)|cuisine|nutrition)\s?:|(?:adapted|taken|recipe) (?:from|by) |(?:based on|inspired by) )/i;

/** A tip, credit, footnote or row of tags, which is no step though it stands among them. */
export function isAside({ kind, text }: Line): boolean {
  return kind === 'text' && (ASIDE.test(bareText(text)) || /^(?:\[\^|#\w|(?:from|via) [[<h])/i.test(text));
}
