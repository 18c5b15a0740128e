import type { Item } from '@cooklang/cooklang';
import { decodeText, type Problem } from '@site/primitives/core';
import { separatePrivate } from '@site/primitives/markdown';
import { asText, readFrontMatter, toKey } from '../../core/parse/frontMatter';
import type { ResolveLink } from '../../core/parse/markdown';
import { RecipeError } from '../../core/parse/recipeError';
import { decode } from '../../core/parse/source';
import type { ReadStep } from '../../core/parse/steps';
import type { ParsedRecipe, StepExtras } from '../../core/recipe';
import type { Block, Mark, RichText } from '../../core/richText';
import { assembleRecipe, bulleted, paragraph, privacyOf, type Privacy } from './assemble';
import { fromCanonical, markedLines, sourceIn } from './cooklangFields';
import { listIngredients, writeQuantity, type Mention } from './cooklangIngredients';
import { parseCooklang, type CooklangRecipe } from './cooklangParser';

interface CooklangOptions {
  fallbackTitle: string;
  resolveLink: ResolveLink;
  /** The file names of the pictures of steps, by what follows the recipe's name: "3", or "2.1" with a section. */
  stepPictures?: Map<string, string>;
}

export function privacyOfCooklang(bytes: Uint8Array): Privacy | undefined {
  const text = decodeText(bytes);
  return privacyOf([...readFrontMatter(text).fields, ...markedLines(text, '>>'), ...markedLines(text, '--')]);
}

/** "#1" and "~5 minutes" are prose, though the parser takes them for a pan and a timer. */
const isProse = (name: string): boolean => /^\d+\p{L}{0,4}$/u.test(name);

function writeItem(item: Item, { cookware, timers }: CooklangRecipe): string {
  if (item.type === 'text') return item.value;
  if (item.type === 'cookware') {
    const { name = '', alias } = cookware[item.index] ?? {};
    return isProse(name) ? `#${name}` : (alias ?? name);
  }
  const { name, quantity } = timers[item.index] ?? {};
  return quantity ? writeQuantity(quantity) : (name ?? '').replace(/^(?=\d)/, '~');
}

function writeStep(
  items: Item[],
  recipe: CooklangRecipe,
  mentions: Mention[],
): { content: RichText; uses: StepExtras['uses'] } {
  let text = '';
  const marks: Mark[] = [];
  const uses: StepExtras['uses'] = [];
  function write(words: string): { start: number; end: number } {
    const start = text.length;
    const spaced = words.replace(/[^\S\n]+/g, ' ');
    text += /^\s?$/.test(text.slice(-1)) ? spaced.replace(/^ /, '') : spaced;
    return { start, end: text.length };
  }

  for (const item of items) {
    const mention = item.type === 'ingredient' && mentions[item.index];
    if (!mention) {
      write(writeItem(item, recipe));
      continue;
    }
    const { name, amount, isFixed, href, index } = mention;
    const named = write(name);
    if (href) marks.push({ kind: 'link', href, ...named });
    uses.push({
      name,
      ...(amount && { amount }),
      ...(index !== undefined && { index }),
      ...(isFixed && { isFixed }),
    });
    if (!amount) continue;
    write(' (');
    marks.push({ kind: 'amount', ...write(amount), ...(isFixed && { isFixed }) });
    write(')');
  }
  return { content: { text: text.trimEnd(), ...(marks.length > 0 && { marks }) }, uses };
}

function listCookware({ cookware }: CooklangRecipe): ParsedRecipe['sections'] {
  const names = cookware
    .filter(({ name, relation }) => !isProse(name) && relation.type === 'definition')
    .map(({ name, quantity, note }) =>
      [quantity && writeQuantity(quantity), name, note && `(${note})`].filter(Boolean).join(' '),
    );
  return names.length > 0 ? [{ heading: 'Equipment', blocks: [bulleted([...new Set(names)])] }] : [];
}

function unclosedComment(text: string): Problem[] {
  const start = text.indexOf('[-', text.lastIndexOf('-]') + 1);
  const message = 'The "[-" here is never closed, so the rest of the file is left out.';
  return start < 0 ? [] : [{ line: text.slice(0, start).split('\n').length, message, severity: 'warning' }];
}

/** Reads a `.cook` file. Throws a `RecipeError` if it is not valid, or holds no recipe. */
export function readCooklang(input: string | Uint8Array, options: CooklangOptions): ParsedRecipe {
  const { fallbackTitle, resolveLink, stepPictures = new Map<string, string>() } = options;
  // In `@water{70%%}` the second sign is a unit, and opens no comment.
  const { text, problems, isRefused } = separatePrivate(decode(input).replaceAll('%%}', '%\\%}'));
  if (isRefused) throw new RecipeError(problems);
  const front = readFrontMatter(text);
  const body = '\n'.repeat(front.bodyLine - 1) + front.body;
  // By the specification a sign before a space is text, but the parser reads on to the next braces.
  const cooked = parseCooklang(body.replace(/(?<!\\)[@#~](?= )/g, '\\$&'));
  const older = markedLines(body, '>>');
  const fields = fromCanonical([
    ...front.fields,
    ...Object.entries(cooked.raw_metadata.map).map(([name, value]) => {
      const key = toKey(name);
      return { key, value, line: older.find((field) => field.key === key)?.line ?? 1 };
    }),
  ]);
  const { groups, mentions } = listIngredients(cooked, resolveLink);

  const introduction = fields.flatMap(({ key, value }) =>
    key === 'introduction' ? paragraph(asText(value)) : [],
  );
  const steps: ReadStep[] = [];
  const pictures: ParsedRecipe['pictures'] = [];
  const notesAlone: ParsedRecipe['sections'] = [];
  // The specification counts pictures from 0, and the apps from 1.
  const first = [...stepPictures.keys()].some((place) => /(?:^|\.)0$/.test(place)) ? 0 : 1;
  for (const [section, { name, content }] of cooked.sections.entries()) {
    const before = steps.length;
    const opening: Block[] = [];
    for (const part of content) {
      if (part.type === 'text') {
        const isOpening = steps.length === before && !!name;
        (isOpening ? opening : (steps.at(-1)?.notes ?? introduction)).push(paragraph(asText(part.value)));
        continue;
      }
      const step = writeStep(part.value.items, cooked, mentions);
      if (!step.content.text) continue;
      const src =
        stepPictures.get(`${section + first}.${steps.length - before + first}`) ??
        stepPictures.get(String(steps.length + first));
      const notes = opening.splice(0);
      if (src) {
        notes.push({
          type: 'paragraph',
          content: { text: '', pictures: [{ src, alt: `Step ${steps.length + 1}` }] },
        });
        pictures.push({ src, line: 1 });
      }
      steps.push({ ...step, heading: (steps.length === before && name) || undefined, notes, line: 1 });
    }
    // A section of notes alone.
    if (opening.length > 0) notesAlone.push({ heading: name ?? '', blocks: opening });
  }

  const warnings = [...problems, ...front.warnings, ...unclosedComment(body)];
  const sections = [...notesAlone, ...listCookware(cooked)];
  const recipe = assembleRecipe(
    { fields, groups, steps, introduction, sections, source: sourceIn(fields), warnings },
    fallbackTitle,
  );
  return {
    ...recipe,
    // The last step's picture is the nearest to the finished dish.
    pictures: [...recipe.pictures, ...pictures.reverse()],
  };
}
