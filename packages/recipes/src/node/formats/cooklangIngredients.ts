import type { Ingredient, Quantity } from '@cooklang/cooklang';
import { groupBy } from '@site/primitives/core';
import type { ReadGroup } from '../../core/parse/ingredients';
import type { ResolveLink } from '../../core/parse/markdown';
import type { Mark } from '../../core/richText';
import type { CooklangRecipe } from './cooklangParser';

/** The package's types leave this out. */
type Figure =
  | { type: 'regular'; value: number }
  | { type: 'fraction'; value: { whole: number; num: number; den: number } };

const valueOf = ({ type, value }: Figure): number =>
  type === 'regular' ? value : value.whole + value.num / value.den;

function writeFigure(figure: Figure): string {
  if (figure.type === 'regular') return String(Number(figure.value.toPrecision(10)));
  const { whole, num, den } = figure.value;
  return `${whole || ''} ${num}/${den}`.trim();
}

function sumOf(figures: Figure[]): Figure {
  const value = figures.reduce((sum, figure) => sum + valueOf(figure), 0);
  const den = [1, 2, 3, 4, 6, 8, 12, 16].find(
    (each) => Math.abs(value * each - Math.round(value * each)) < 1e-9,
  );
  if (!den || den === 1 || figures.every(({ type }) => type === 'regular')) return { type: 'regular', value };
  return { type: 'fraction', value: { whole: Math.floor(value), num: Math.round((value % 1) * den), den } };
}

const figureOf = (quantity: Quantity | null): Figure | undefined =>
  quantity?.value.type === 'number' ? (quantity.value.value as unknown as Figure) : undefined;

/** "2 tbsp", "1-2", "a pinch". Several plain numbers of one unit are added up. */
export function writeQuantity(...quantities: Quantity[]): string {
  const [first] = quantities;
  if (!first) return '';
  const { value, unit } = first;
  const figures = quantities.flatMap((quantity) => figureOf(quantity) ?? []);
  const ends =
    value.type === 'range' ? ([value.value.start, value.value.end] as unknown as Figure[]) : undefined;
  const number =
    value.type === 'text'
      ? value.value
      : (ends ?? (figures.length > 1 ? [sumOf(figures)] : figures)).map(writeFigure).join('-');
  return `${number} ${/^items?$/i.test(unit ?? '') ? '' : (unit ?? '')}`.trim();
}

/** "a pinch salt" reads as an amount, and "to taste salt" does not. */
const LEADS = /^(?:\p{N}|(?:an?|some|few|half|one|two|three|four|five|six|about)\b)/iu;

/** An ingredient as a step names it. */
export interface Mention {
  name: string;
  amount: string;
  isFixed: boolean;
  href?: string;
  /** Its place in the whole list, if it has one. */
  index?: number;
}

interface Row {
  mentions: Mention[];
  quantities: Quantity[];
  section: number;
  name: string;
  remark: string;
  line: number;
}

function linkTo({ reference, name }: Ingredient, modifiers: string): string | undefined {
  if (!reference) return modifiers.includes('RECIPE') ? name : undefined;
  // "./" is the top of the collection, not the file's own folder.
  return [...reference.components, reference.name].join('/').replace(/^\.\//, '/');
}

function toLine({ mentions, quantities, name, remark, line }: Row): ReadGroup['ingredients'][number] {
  const amount = writeQuantity(...quantities);
  const [lead, tail] = LEADS.test(amount) ? [`${amount} `, ''] : ['', amount];
  const href = mentions.find((mention) => mention.href)?.href;
  const marks: Mark[] = [];
  if (href) marks.push({ kind: 'link', href, start: lead.length, end: lead.length + name.length });
  if (mentions.some(({ isFixed }) => isFixed))
    marks.push({ kind: 'amount', isFixed: true, start: 0, end: amount.length });
  return {
    text: [lead + name, tail, remark].filter(Boolean).join(', '),
    line,
    ...(marks.length > 0 && { marks }),
  };
}

/** The list that a recipe's steps imply, by section, with repeats added up; and each ingredient as its step names it. */
export function listIngredients(
  { ingredients, sections, marks }: CooklangRecipe,
  resolveLink: ResolveLink,
): { groups: ReadGroup[]; mentions: Mention[] } {
  const sectionOf = new Map(
    sections.flatMap(({ content }, section) =>
      content
        .flatMap((part) => (part.type === 'step' ? part.value.items : []))
        .flatMap((item) => (item.type === 'ingredient' ? [[item.index, section] as const] : [])),
    ),
  );
  const rows = new Map<string, Row>();
  const measured = new Set(ingredients.flatMap(({ name, quantity }) => (quantity ? name.toLowerCase() : [])));

  const mentions = ingredients.map((ingredient, place): Mention => {
    const { relation, reference_target: target } = ingredient.relation;
    const origin = relation.type === 'reference' && target === 'ingredient' ? relation.references_to : place;
    const { name, note } = ingredients[origin] ?? ingredient;
    const { modifiers = '', line = 1 } = marks[origin] ?? {};
    const link = linkTo(ingredient, modifiers);
    const batches = ingredient.reference && !ingredient.quantity?.unit && figureOf(ingredient.quantity);
    const quantity =
      ingredient.quantity && batches
        ? { ...ingredient.quantity, unit: valueOf(batches) > 1 ? 'batches' : 'batch' }
        : ingredient.quantity;
    const mention = {
      name: ingredient.alias ?? ingredient.name,
      amount: quantity ? writeQuantity(quantity) : '',
      isFixed: !!quantity && !quantity.scalable && quantity.value.type !== 'text',
      href: link && resolveLink(link, line),
    };
    // The dough of an earlier step is nothing to buy, and nor is "the flour" that another step weighs.
    const isUnlisted = modifiers.includes('HIDDEN') || target === 'step' || target === 'section';
    if (isUnlisted || (!quantity && !ingredient.note && measured.has(name.toLowerCase()))) return mention;

    const section = sectionOf.get(origin) ?? 0;
    const remark = [note, modifiers.includes('OPT') && 'optional'].filter(Boolean).join(', ');
    const measure = figureOf(quantity)
      ? [quantity?.unit?.toLowerCase().replace(/(?:(?<=ch)e)?s$/, ''), mention.isFixed]
      : quantity && place;
    const key = JSON.stringify([section, name.toLowerCase(), remark, measure]);
    const row = rows.get(key) ?? { mentions: [], quantities: [], section, name, remark, line };
    rows.set(key, row);
    row.mentions.push(mention);
    if (quantity) row.quantities.push(quantity);
    return mention;
  });

  const listed = [...rows.values()].sort((a, b) => a.section - b.section);
  for (const [index, row] of listed.entries()) for (const mention of row.mentions) mention.index = index;
  const groups = [...groupBy(listed, ({ section }) => [String(section)])].map(([section, own]) => ({
    heading: sections[Number(section)]?.name ?? undefined,
    ingredients: own.map(toLine),
    notes: [],
  }));
  return { groups, mentions };
}
