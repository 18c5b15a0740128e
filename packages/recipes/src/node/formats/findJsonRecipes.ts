import { toKey, type Field } from '../../core/parse/frontMatter';
import { RecipeError } from '../../core/parse/recipeError';
import { privacyOf, type Privacy } from './assemble';
import { hasType, isJson, linesOf, listOf, pick, textOf, type Json } from './jsonValues';

export interface FoundRecipe {
  /** With what it refers to by `@id` filled in. */
  data: Json;
  privacy?: Privacy;
}

const DEEPEST = 12;

/** Web pages often have line breaks inside strings, and a wrapper for old browsers. Throws a `RecipeError`. */
export function parseJson(text: string): unknown {
  const mended = text
    .replace(/^\s*(?:<!--|(?:\/\/|\/\*)? ?<!\[CDATA\[(?: ?\*\/)?)/, (wrapper) => ' '.repeat(wrapper.length))
    .trimEnd()
    .replace(/(?:-->|(?:\/\/|\/\*)? ?\]\]>(?: ?\*\/)?|;)$/, '')
    .replace(/\p{Cc}/gu, ' ');
  try {
    return JSON.parse(mended);
  } catch (error) {
    const position = Number(/position (\d+)/.exec((error as Error).message)?.[1] ?? 0);
    // The parser's own message may quote the file, which may be private.
    const message = 'This is not valid JSON, so it is left out. Look for a missing comma, quote or bracket.';
    throw new RecipeError([{ line: text.slice(0, position).split('\n').length, message }]);
  }
}

/** Mealie and Paprika name no type. */
function isRecipe(thing: Json): boolean {
  const hasIngredients = !!pick(thing, 'recipeingredient', 'ingredients');
  const hasMethod = !!pick(thing, 'recipeinstructions', 'directions', 'instructions');
  return hasType(thing, 'recipe') || (!!pick(thing, 'name', 'title') && (hasIngredients || hasMethod));
}

function flagsOf(thing: Json): Field[] {
  const own = [...Object.entries(thing), ['public', pick(pick(thing, 'settings'), 'public')] as const];
  const flags = own.map(([name, value]) => ({
    key: toKey(name),
    value: /^(?:tags|keywords)$/.test(name) ? linesOf(value) : typeof value === 'object' ? '' : value,
    line: 1,
  }));
  const isDraft = /^(?:draft|private)$/i.test(textOf(pick(thing, 'creativeworkstatus', 'status')));
  return isDraft ? [...flags, { key: 'draft', value: true, line: 1 }] : flags;
}

/** Every recipe in some JSON: at its top, in a list or `@graph`, or as a page's `mainEntity`. */
export function findJsonRecipes(root: unknown): FoundRecipe[] {
  const found: FoundRecipe[] = [];
  const byId = new Map<unknown, Json>();

  /** A mark of privacy holds for all that is inside the thing that has it. */
  function visit(value: unknown, depth: number, inherited: Privacy | undefined): void {
    for (const thing of depth < DEEPEST ? listOf(value).filter(isJson) : []) {
      if (thing['@id'] && Object.keys(thing).length > 2) byId.set(thing['@id'], thing);
      const privacy = inherited ?? privacyOf(flagsOf(thing));
      if (isRecipe(thing)) found.push({ data: thing, privacy });
      else for (const part of Object.values(thing)) visit(part, depth + 1, privacy);
    }
  }
  visit(root, 0, undefined);

  const filled = (value: unknown): unknown =>
    isJson(value) && Object.keys(value).length <= 2 ? (byId.get(value['@id']) ?? value) : value;
  // A page may also name related recipes, with nothing but a title and a link.
  const whole = found.filter(({ data }) =>
    pick(data, 'recipeingredient', 'ingredients', 'recipeinstructions', 'directions', 'instructions'),
  );
  return (whole.length > 0 ? whole : found.slice(0, 1)).map(({ data, privacy }) => ({
    privacy,
    data: Object.fromEntries(
      Object.entries(data).map(([name, value]) => [
        name,
        Array.isArray(value) ? value.map(filled) : filled(value),
      ]),
    ),
  }));
}
