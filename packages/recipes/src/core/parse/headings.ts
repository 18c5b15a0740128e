import { anyOf } from '../anyOf';
import { bareText, isLabel, type Line } from './lines';

export type Role = 'ingredients' | 'method' | 'other';

export interface Heading {
  /** Missing when the words do not say what follows. */
  role?: Role;
  /** The words are "Ingredients" or "Method", perhaps with a remark, and cannot be a title or sub-heading. */
  isExact: boolean;
  /** What it says besides: "for the sauce", "serves 4". */
  remark: string;
  level: number;
}

/** Bold lines and lines that end in a colon rank below every real heading. */
export const LABEL_LEVEL = 7;

const NAMES = {
  ingredients: anyOf({
    plain: String.raw`ingr[eé]di[ae]nts?(?:\(s\))?(?: list| needed| required)?`,
    chatty: "(?:what )?you(?:['’]ll| will)? need",
    abroad: 'zutaten|ingredientes|ingredienti|ingrediënten',
  }),
  method: anyOf({
    plain:
      '(?:cooking |baking |preparation |step[- ]by[- ]step )?(?:methods?|directions?|steps|instructions?|procedure)',
    formal: 'pr[eé]parations?|process',
    chatty:
      "how to(?: (?:make|cook|prepare)(?: it| them)?)?|how it['’]s (?:done|made)|to make|what (?:to|you) do|do this",
    abroad: 'zubereitung',
  }),
};
const ROLES = (['ingredients', 'method'] as const).map((role) => ({
  role,
  leading: new RegExp(
    `^(?:\\d\\.? )?(?:the |recipe |list of )?(?:${NAMES[role]})(?:$|\\s?[:(,/&–—-]\\s?(.*?)\\)?$| ((?:for|to|and|per) .*)$)`,
    'i',
  ),
  trailing: new RegExp(`^(.{1,40}?)[\\s:–-]+(?:${NAMES[role]})$`, 'i'),
}));
const OTHER_NAME = anyOf({
  advice: 'notes?|tips?|hints?|variations?|substitutions?|storage|serving suggestions?|faqs?',
  facts: 'nutrition(?:al)?|allergens|tags',
  kit: 'equipment|tools|utensils|cookware|hardware',
  credits: String.raw`sources?|credits?|references?|contribut\w+|acknowledge?ments?|based on`,
  endMatter: 'links?|comments?|history|appendix|footnotes|related|see also|photos?|pictures?|images?',
});
const OTHER = new RegExp(
  String.raw`^(?:\S+ )?${OTHER_NAME}(?:$| (?:and|&|on|for|about|facts|info\w*|per|needed)\b| \()`,
  'i',
);

export const STEP_NUMBER = /^step\s?\d+\b\s*[.:)–—-]?\s*/i;

/** What a line announces, if it is a heading, a label, or a bare "Ingredients" or "Method". */
export function readHeading(line: Line): Heading | undefined {
  const isMarked = line.kind === 'heading' || (line.kind === 'text' && isLabel(line));
  const isTopItem = line.kind === 'item' && !line.isNumbered && line.indent === 0 && isLabel(line);
  if (line.text.length > 120 || !(isMarked || isTopItem || line.kind === 'text')) return undefined;
  const words = bareText(line.text);
  const level = line.level ?? LABEL_LEVEL;

  for (const { role, leading } of ROLES) {
    const match = leading.exec(words);
    const remark = match?.[1] ?? match?.[2] ?? '';
    const isSure =
      isMarked ||
      (!remark && !/^\p{Ll}.*[^s]$/u.test(words)) ||
      /^\w+ (?:\(.*\)|for [\w\s]{1,24})$/.test(words);
    if (match && isSure) return { role, isExact: true, remark, level };
  }
  if (
    OTHER.test(words) &&
    (isMarked || (line.kind === 'text' && /^(?:notes?|tips?|equipment|nutrition)$/i.test(words)))
  ) {
    return { role: 'other', isExact: true, remark: '', level };
  }
  if (!isMarked) return undefined;
  if (/^how to (?:make|cook|prepare) /i.test(words))
    return { role: 'method', isExact: false, remark: '', level };
  for (const { role, trailing } of ROLES) {
    if (trailing.test(words)) return { role, isExact: false, remark: words, level };
  }
  return { isExact: false, remark: words, level };
}

/** In a list that is all on one line. A comma alone may only lead to "chopped". */
export const BETWEEN_INGREDIENTS = /;\s+|,\s+(?=\p{N})/u;

/** Splits "Method: Stir well." into a label and its text. */
export function splitRunIn(line: Line): Line[] {
  const match =
    /^([*_]{0,2}(?:ingredients|method|directions|instructions|steps|notes)[*_]{0,2}:[*_]{0,2})\s+(\S.*)$/i.exec(
      line.text,
    );
  const [, label, rest = ''] = match ?? [];
  if (line.kind !== 'text' || line.indent > 0 || !label) return [line];
  const parts = /ingredients/i.test(label) ? rest.split(BETWEEN_INGREDIENTS) : [rest];
  return [label, ...parts].map((text) => ({ ...line, raw: text, text }));
}
