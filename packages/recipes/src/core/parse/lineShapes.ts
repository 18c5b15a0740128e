import { findQuantities } from '../amounts/quantities';
import { anyOf } from '../anyOf';
import { aisleOf } from '../shopping/aisles';
import { bareText, type Line } from './lines';

// No word that may also open an ingredient or a remark, such as "brown", "cream" or "serve".
const SURE_VERB = anyOf({
  readying: 'arrange|grease|pre-?heat|prepare|rinse|soak|drain|sift|wash',
  cutting: 'chop|cut|dice|grate|mash|peel|slice|trim',
  mixing: 'add|beat|blend|blitz|combine|dissolve|knead|mix|rub|stir|toss|whisk',
  heating: 'bake|boil|bring|cook|fry|heat|melt|saut[eé]|simmer',
  placing: 'cover|place|pour|put|sprinkle|throw',
});
const ANY_VERB = anyOf({
  sure: SURE_VERB,
  cutting: 'core|crush|cube|grind|halve|mince|pound|shred|skin|squeeze|tear|zest',
  mixing: 'coat|cream|fold|marinate|muddle|pur[eé]e|pulse|salt|season|shake|strain|whip|whizz?',
  heating: 'blanch|broil|brown|char|grill|microwave|poach|roast|sautee|sear|smoke|steam|steep|toast|warm',
  cooling: 'chill|freeze|refrigerate',
  finishing: 'assemble|brush|butter|dip|drizzle|fill|garnish|layer|roll|serve|spoon|spread|stuff|top|wrap',
});
const COMMAND = new RegExp(
  String.raw`^(?:first,? )?(?:${SURE_VERB} (?!of )\S+ \S|in an? [\w -]{1,30},)`,
  'i',
);
const ANY_COMMAND = new RegExp(
  String.raw`(?:^|[.!,;:] |\b(?:and|then|just|simply|to) )${ANY_VERB}(?=[ ,./])(?! (?:of|is|are|was)\b)`,
  'i',
);

/** Whether a line reads like a step, wherever it stands. */
export function looksLikeStep({ kind, text, isNumbered }: Line): boolean {
  const words = bareText(text);
  if (isNumbered) return !/^\p{N}/u.test(words);
  return (kind === 'text' || kind === 'item') && COMMAND.test(words);
}

/** Whether some clause tells the reader to cook. It is a weaker sign than `looksLikeStep`. */
export function hasCommand(text: string): boolean {
  return ANY_COMMAND.test(bareText(text));
}

export function opensWithCommand(text: string): boolean {
  return bareText(text).search(ANY_COMMAND) === 0;
}

/** What cooks name that has no one aisle in a shop. */
const KIND_OF_FOOD =
  /\b(?:meat|veg(?:etable|gie)?|fruit|dough|batter|juice|salsa|salad|\w+apple|melon|oat)s?\b/i;

/** Foods, and words that sort them into aisles, which more often mean something else. */
const SELDOM_FOOD =
  /\b(?:date|roll|wrap|ground|seed|paste|stock|bay|frozen|leaf|fresh|dried|bitter|essence|extract|port|sake|jack|rub|spray|preserve|chip|cookie|bass|crust|shortening|tonic|rib|green|sweet|dressing|glaze|gum|stout|cordial|relish|wrapper|colou?ring|kiwi|mace|grit|chuck|soda|toast)s?\b/gi;

export function namesFood(text: string): boolean {
  const words = text
    .slice(0, 600)
    .replace(/\]\([^)]*\)/g, '')
    .replace(SELDOM_FOOD, '');
  return KIND_OF_FOOD.test(words) || !/^(?:Anything else|Household)$/.test(aisleOf(words, false));
}

/** In a note with no list, a line that sets about some food, or a paragraph that cooks it for a time. */
export function startsCooking({ kind, text }: Line): boolean {
  const isTimed =
    /\b(?:minutes?|hours?|overnight)\b/.test(text) && bareText(text).split(ANY_COMMAND).length > 2;
  return kind !== 'heading' && (opensWithCommand(text) || isTimed) && namesFood(text);
}

/** Whether a line names a food, or weighs or measures something as a cook does, in whatever language. */
export function isOfTheKitchen(text: string): boolean {
  return (
    namesFood(text) ||
    findQuantities(text.slice(0, 200)).some(({ unit }) => unit && unit.dimension !== 'length')
  );
}

/** Whether an ingredient has an amount, as the lines of a table of conversions only seem to. */
export function isMeasured(text: string): boolean {
  return findQuantities(text.slice(0, 200)).some(({ isInWords }) => !isInWords) && !/[=→]/.test(text);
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

const ASIDE = new RegExp(
  `^${anyOf({
    remark: String.raw`(?:notes?|tips?|n\.?b\.?|p\.?s\.?)\s?:`,
    label: String.raw`(?:source|link|url|credits?|author|tags|categor(?:y|ies)|cuisine|nutrition|allergens?)\s?:`,
    credit: '(?:adapted|taken|recipe) (?:from|by) |(?:based on|inspired by) ',
    address: String.raw`https?://\S+$`,
  })}`,
  'i',
);

/** A tip, credit, footnote or row of tags, which is no step though it stands among them. */
export function isAside({ kind, text }: Line): boolean {
  return kind === 'text' && (ASIDE.test(bareText(text)) || /^(?:\[\^|#\w|(?:from|via) [[<h])/i.test(text));
}
