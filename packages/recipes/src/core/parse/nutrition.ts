import { NUTRIENTS } from '../nutrients';
import type { Nutrition } from '../recipe';
import { asText, toKey, type Field } from './frontMatter';

const KNOWN = Object.values(NUTRIENTS);
const BLOCK = /^(?:nutrition(?:al)?(?:info|information|facts)?|nutrients|macros)(perserving)?$/;
const PER = /^(?:per|servingsize)$/;
/** At the top of a file, "sugar" or "fat" alone may be an ingredient. */
const SURE = /^(?:calories|kcals?|proteins?|carb(?:ohydrate)?s?)$/;

const knownAt = (name: string): number =>
  KNOWN.findIndex(([, names]) => names.test(toKey(name).replace(/content$/, '')));

/** "Calories: 300, Fat: 9 g" as its pairs, if that is all that it says. */
function pairsIn(text: string): [string, unknown][] {
  const pairs = text
    .split(/[\n;|]|,(?!\d)/)
    .filter((part) => part.trim())
    .map((part) => /^\s*(\p{L}[\p{L} ]{0,30}?)(?::\s*|\s+)([<~]?\d.{0,30})$/u.exec(part));
  return pairs.every((pair) => !!pair)
    ? pairs.map(([, name = '', amount]) => [name, amount])
    : [['remark', text]];
}

function pairsOf(value: unknown): [string, unknown][] {
  if (typeof value === 'string') return pairsIn(value);
  return Array.isArray(value) ? value.flatMap(pairsOf) : Object.entries(value ?? {});
}

/** The figures under a `nutrition` field, or in fields of their own such as `calories`. */
export function readNutrition(fields: Field[]): Nutrition | undefined {
  const block = fields.find(({ key }) => BLOCK.test(key));
  const loose = fields.some(({ key }) => SURE.test(key)) ? fields.filter(({ key }) => knownAt(key) >= 0) : [];
  const pairs = [
    ...pairsOf(block?.value),
    ...loose.map(({ key, value }): [string, unknown] => [key, value]),
  ].map(([name, value]) => ({ name, amount: asText(value) }));
  const rank = (name: string): number => (knownAt(name) < 0 ? KNOWN.length : knownAt(name));
  const rows = pairs
    .filter(
      ({ name, amount }) => /\d/.test(amount) && !PER.test(toKey(name)) && !/^@|^(?:id|remark)$/.test(name),
    )
    .sort((a, b) => rank(a.name) - rank(b.name))
    .map(({ name, amount }) => ({
      name:
        KNOWN[knownAt(name)]?.[0] ??
        name.replaceAll('_', ' ').replace(/^./, (letter) => letter.toUpperCase()),
      amount: /^kcal/i.test(name) ? amount.replace(/\d$/, '$& kcal') : amount,
    }))
    .filter(({ name }, index, all) => all.findIndex((row) => row.name === name) === index);
  const remark = pairs.flatMap(({ name, amount }) => (name === 'remark' ? amount : [])).join(' ');
  const per =
    pairs.find(({ name }) => PER.test(toKey(name)))?.amount.replace(/^1$/, '1 serving') ||
    (block?.key.endsWith('perserving') && 'serving');
  // A template's zeros are blanks.
  const isGiven = rows.some(({ amount }) => /[1-9]/.test(amount)) || /\d/.test(remark);
  return isGiven ? { ...(per && { per }), rows, ...(remark && { remark }) } : undefined;
}
