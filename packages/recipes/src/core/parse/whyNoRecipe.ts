import { titleFromName, type Problem } from '@site/primitives/core';
import { anyOf } from '../anyOf';
import { readHeading } from './headings';
import type { ReadGroup } from './ingredients';
import { bareText, hasContent, type Line } from './lines';
import { hasCommand, isMeasured, isOfTheKitchen, namesFood, opensWithCommand } from './lineShapes';
import type { Section } from './sections';
import type { ReadStep } from './steps';

/** What notes are called that hold lists of food and are no recipes. Whole words only: a mocha is no MOC. */
const NOTE_NAME = new RegExp(
  `${anyOf({
    lists: String.raw`\b(?:shopping|grocer(?:y|ies)|to ?(?:do|buy|try|make|cook)$|inventory|list$|ideas|favou?rites$)`,
    plans: String.raw`\b(?:menus?$|meal ?plan(?:s|ning)?|planner|week (?:of|\d)|this week)|^\d{4} \d\d \d\d$`,
    advice: String.raw`\b(?:conversions?|substitutions|cheat ?sheets?|glossary|guides?|techniques|cleaning|settings|notes$|tips$)`,
    indexes: String.raw`\b(?:index(?:es)?|contents|mocs?|recipes$)|^(?:ingredients|pantry|freezer|fridge)(?: staples)?$`,
    repository: '^(?:readme|about|contributing|changelog|licen[cs]e)$',
  })}(?![a-z])`,
  'i',
);
const SHORT_NOTE_LINES = 12;
/** More paragraphs than this, with hardly a food or an amount, are some other kind of writing. */
const MOST_IDLE_STEPS = 20;
const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day\b/i;
const PLACEHOLDER =
  /^\W*(?:(?:first |second |an? )?(?:ingredient|item)s?(?: ?(?:\d+|one|two|three|[a-c]))?\W*)?$/i;
const ONLY_LINK = /^(?:\[\[[^\]]*\]\]|\[[^\]]*\]\([^)]*\))(?:\s?[:(–—-].*)?$/;

export interface Findings {
  /** The title, and the file's name. */
  names: string[];
  lines: Line[];
  sections: Section[];
  groups: ReadGroup[];
  steps: ReadStep[];
}

const isMenuHeading = ({ kind, text }: Line): boolean =>
  kind === 'heading' && /^(?:the )?menu$/i.test(bareText(text));

const isMostly = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

const isOften = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length >= Math.max(1, items.length / 4);

/**
 * What keeps a note from being a recipe, if anything does. Ingredients alone make one, as in a spice blend, and so
 * does a method alone, but the less that headings say, the more the lines must read as cooking.
 */
export function whyNoRecipe({ names, lines, sections, groups, steps }: Findings): Problem[] {
  const listed = groups
    .flatMap(({ ingredients }) => ingredients)
    .filter(({ text }) => !PLACEHOLDER.test(text));
  const of = (role: Section['role']): Section[] => sections.filter((section) => section.role === role);
  const isHeaded = (role: Section['role']): boolean =>
    of(role).some(({ opener }) => opener && readHeading(opener)?.role === role);
  const written = steps.map(({ content }) => content.text);
  const commands = written.filter(hasCommand);
  // A manual or a diary may name a food in passing. A method keeps coming back to it.
  const isAboutFood =
    isOften(written, namesFood) ||
    (lines.filter(hasContent).length < SHORT_NOTE_LINES &&
      commands.length > 1 &&
      lines.some(({ text }) => namesFood(text)));
  const cooks = isAboutFood && isOften(written, hasCommand);
  const isOtherNote =
    names.some((name) => NOTE_NAME.test(titleFromName(name))) ||
    lines.filter(({ text }) => WEEKDAY.test(bareText(text))).length > 2;

  function isRecipe(): boolean {
    // "What you need" may head any list. "Ingredients" is believed, whatever the language under it.
    const saysIngredients = of('ingredients').some(({ opener }) => /ingr|zutaten/i.test(opener?.text ?? ''));
    if (!saysIngredients && lines.some(isMenuHeading)) return false;
    if (listed.length === 0) return cooks && !isOtherNote;
    const isFood = saysIngredients || isOften(listed, ({ text }) => isOfTheKitchen(text));
    const measured = listed.filter(({ text }) => isMeasured(text));
    const isRecipeMd = of('ingredients')[0]?.opener?.kind === 'rule' && measured.length > 0 && !isOtherNote;
    if (!isFood && !isRecipeMd) return isHeaded('ingredients') && isHeaded('method') && cooks;
    if (isHeaded('ingredients') || isRecipeMd) return steps.length > 0 || !isOtherNote;
    if (steps.length > MOST_IDLE_STEPS && !isAboutFood && measured.length < 3) return false;
    const items = of('ingredients').flatMap((section) => section.lines.filter(({ kind }) => kind === 'item'));
    // A whole method may be one paragraph.
    const sentences = written.flatMap((text) => text.split(/(?<=[.!]) /));
    const hasSeveralSteps = steps.length > 1 || sentences.filter(hasCommand).length > 1;
    if (isOtherNote) return measured.length > 1 && (isHeaded('method') || cooks) && hasSeveralSteps;
    // "Marinate overnight:" heads a list, and is its method too.
    if (steps.length === 0 && groups.some(({ heading = '' }) => opensWithCommand(`${heading}.`))) return true;
    const isChecklist = isMostly(items, ({ raw }) => /^\W+\[[ x]\]/i.test(raw));
    if (steps.length === 0) return measured.length > 1 && !isChecklist;
    const isIndex = isMostly(items, ({ text }) => ONLY_LINK.test(text));
    return commands.length > 0 || isHeaded('method') || !isIndex;
  }

  if (isRecipe()) return [];
  const advice = `If it is a recipe, list its ingredients under a heading "Ingredients", and its steps under "Method". If not, give it "publish: false".`;
  const cause =
    listed.length > 0
      ? 'This file reads as a list or a menu, with no ingredients that a method uses'
      : `This file has no ingredients${steps.length === 0 ? ' and no method' : ''}`;
  return [
    { line: of('ingredients')[0]?.opener?.number ?? 1, message: `${cause}, so it is left out. ${advice}` },
  ];
}
