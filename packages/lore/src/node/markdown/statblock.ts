// The Fantasy Statblocks plugin's YAML, as the Markdown of a `[!statblock]` callout.
import type { Code } from 'mdast';
import { parse } from 'yaml';
import { isPrivateField } from '../facts/fieldNames';
import { warn, type Reading } from './reading';

type Value = string | Value[] | { [key: string]: Value } | null | undefined;
type Fields = Record<string, Value>;

const ABILITIES = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'];
const HOUSEKEEPING =
  /^(layout|dice|render|columns?|column(width|height)|forcecolumns|fage_stats|bestiary|export|player|source|modifier|statblock|monster|creature|extends|note|path)$/i;
const LABELS: Record<string, string> = {
  ac: 'Armour Class',
  hp: 'Hit points',
  saves: 'Saving throws',
  skillsaves: 'Skills',
  cr: 'Challenge',
  atk: 'Attack bonus',
};

const isRecord = (value: Value): value is Fields =>
  typeof value === 'object' && !!value && !Array.isArray(value);

function labelOf(key: string): string {
  if (Object.hasOwn(LABELS, key)) return LABELS[key] ?? key;
  return key.replace(/[_-]+/g, ' ').replace(/^./, (letter) => letter.toUpperCase());
}

const signed = (text: string): string => text.replace(/^(?=\d+$)/, '+').replace(/^-(?=\d)/, '−');

function textOf(value: Value, format = (text: string) => text): string {
  if (Array.isArray(value))
    return value
      .map((each) => textOf(each, format))
      .filter(Boolean)
      .join(', ');
  if (!isRecord(value)) return format(value?.trim() ?? '');
  if ('name' in value) return `${textOf(value.name)} ${textOf(value.desc, format)}`.trim();
  return textOf(Object.entries(value).map(([key, each]) => `${labelOf(key)} ${textOf(each, format)}`));
}

/** `{ name, desc }`, `[name, desc]`, `{ level: spells }` or a sentence. */
function traitOf(trait: Value): string {
  let [name, text]: Value[] = ['', trait];
  if (Array.isArray(trait)) [name, text] = [trait[0], trait.slice(1)];
  else if (isRecord(trait) && ('name' in trait || 'desc' in trait))
    [name, text] = [trait.name, trait.desc ?? trait.text];
  else if (isRecord(trait)) [name, text] = Object.entries(trait)[0] ?? [];
  const title = textOf(name).replace(/[.:]$/, '');
  return (title && `***${title}.*** `) + textOf(text);
}

function abilityTable(scores: Value[]): string {
  const cells = scores.map((each) => {
    const score = textOf(each);
    return /^\d+$/.test(score) ? `${score} (${signed(String(Math.floor(Number(score) / 2) - 5))})` : score;
  });
  return [ABILITIES, ABILITIES.map(() => ':-:'), cells].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function partsOf(fields: Fields): string[] {
  const { name: _, image, size, type, subtype, alignment, ac_class, hit_dice, ...others } = fields;
  const bracketed = (value: Value): string => (textOf(value) ? ` (${textOf(value)})` : '');
  const kind = textOf([`${textOf(size)} ${textOf(type)}${bracketed(subtype)}`, alignment]);
  const picture = textOf(image).replace(/^!?\[\[|\]\]$/g, '');
  const asides: Fields = { ac: ac_class, hp: hit_dice };
  const facts: string[] = [];
  const sections: string[] = [];
  let table = '';

  for (const [key, value] of Object.entries({ ac: '', hp: '', ...others })) {
    const isBonus = /saves$|^skills$/.test(key);
    const text =
      textOf(value, isBonus ? signed : undefined) +
      (key === 'ac' || key === 'hp' ? bracketed(asides[key]) : '');
    if (!text) continue;
    if (key === 'stats' && Array.isArray(value) && value.length === ABILITIES.length)
      table = abilityTable(value);
    else if (
      Array.isArray(value) &&
      !isBonus &&
      (key === 'spells' || value.some((each) => typeof each !== 'string'))
    ) {
      sections.push(...(key === 'traits' ? [] : [`##### ${labelOf(key)}`]), ...value.map(traitOf));
    } else if (key.endsWith('description')) sections.push(text);
    else facts.push(`- **${labelOf(key)}:** ${text.replace(/\s+/g, ' ')}`);
  }
  return [kind && `*${kind}*`, picture && `![[${picture}|200]]`, facts.join('\n'), table, ...sections].filter(
    Boolean,
  );
}

function readYaml(source: string): Value {
  // The plugin takes a bare [[link]] for text, where YAML sees a list.
  const quoted = source.replace(/^([^:\n]+:\s+)(!?\[\[[^\]"]+\]\])[ \t]*$/gm, '$1"$2"');
  try {
    const value: Value = parse(quoted, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
    // An alias can hold itself.
    return JSON.parse(JSON.stringify(value));
  } catch {
    return undefined;
  }
}

export function markdownOfStatblock(code: Code, reading: Reading): string {
  const yaml = readYaml(code.value);
  if (!isRecord(yaml)) {
    warn(
      reading,
      code,
      'This stat block is left out, because it is not YAML. Put quotes round text that holds a colon.',
    );
    return '';
  }
  const shown = Object.entries(yaml).filter(([key]) => {
    if (HOUSEKEEPING.test(key)) return false;
    if (isPrivateField(key)) warn(reading, code, `The field "${key}" may be private, so it is left out.`);
    return !isPrivateField(key);
  });
  const parts = partsOf(Object.fromEntries(shown.map(([key, value]) => [key.toLowerCase(), value])));
  const base = textOf(yaml.monster ?? yaml.creature ?? yaml.extends);
  if (base)
    warn(reading, code, `"${base}" is in the plugin's bestiary, so only what is written here is shown.`);
  if (parts.length === 0) return '';
  return [`[!statblock] ${textOf(yaml.name) || base}`, ...parts].join('\n\n').replace(/^/gm, '> ');
}
