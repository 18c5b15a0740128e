import { stringify } from 'yaml';
import { factsInText } from '../../core/parse/factLines';
import { readHeading } from '../../core/parse/headings';
import { bareText, readLine } from '../../core/parse/lines';
import type { Recipe } from '../../core/recipe';
import type { Block } from '../../core/richText';

/** What Markdown, Obsidian or a site generator would act on. */
const SYNTAX =
  /[\\*_[\]<{}|^]|&(?=#?\w+;)|[~$](?=.*[~$])|(?<=[~$].*)[~$]|(?<==)=|(?<=%)%|:(?=[a-z_]+:|\/\/)|(?<=www)\./g;

const asEntity = (character: string): string => `&#${character.codePointAt(0)};`;

/** Text that stays text. An address is left whole, so that it is still a link. */
function escaped(text: string): string {
  return text
    .split(/((?<=^|[\s(])https?:\/\/[\w./?=&%#+-]+(?=[,;]?(?:$|[\s)])))/)
    .map((part, index) => (index % 2 && !/%%|==|&\w+;/.test(part) ? part : part.replace(SYNTAX, '\\$&')))
    .join('')
    .replace(/`|(?<=:):/g, asEntity)
    .replace(/\\\\$/, asEntity('\\'));
}

/** The same text with its first character and first letter as entities, so that it opens no list and names nothing. */
const disguised = (text: string): string =>
  text
    .split(/(^.|(?<=^\P{L}{1,20})\p{L})/u)
    .map((part, index) => (index % 2 ? asEntity(part) : escaped(part)))
    .join('');

/** A line that would be read as a heading, a fact or a list is kept as words. */
function asWords(text: string, lead = ''): string {
  const written = escaped(text);
  const line = readLine(lead + written, 1);
  const isMisread =
    line.text !== written ||
    line.kind !== (lead ? 'item' : 'text') ||
    !!readHeading(line)?.role ||
    !!factsInText(written, 1) ||
    (lead === '- '
      ? /^(?:for the [^,]*|to \w+)$/i.test(bareText(written))
      : /^(?:step ?\d|\d\d?(?::|\s?[-–]?\s\p{Lu})|[#>=+-])/iu.test(text));
  const safe = isMisread ? disguised(text) : written;
  return lead + (lead === '- ' ? safe.replace(/[:：]$/, asEntity) : safe);
}

/** Under "Method", "Notes" would end the steps. */
function asSubHeading(text: string): string {
  const { role } = readHeading(readLine(`### ${text}`, 1)) ?? {};
  const isMisread = (role && !/^prep/i.test(text)) || factsInText(text, 1) || /^(?:step ?)?\d/i.test(text);
  return `### ${isMisread ? text.split(' ').map(disguised).join(' ') : escaped(text).replace(/^#|(?<= )#(?=#*$)/g, '\\#')}`;
}

/** An imported recipe has only paragraphs, and lists of them. */
function writeBlocks(blocks: Block[], lead = ''): string[] {
  return blocks.flatMap((block) => {
    if (block.type === 'list') return writeBlocks(block.items.flat(), '- ').join('\n');
    return block.type === 'paragraph' ? asWords(block.content.text, lead) : [];
  });
}

function writeFields(recipe: Recipe, isPrivate: boolean): string {
  const { title, description, serves, makes, times, diet, allergens, nutrition, tags, author, source } =
    recipe;
  const href = source?.marks?.flatMap((mark) => (mark.kind === 'link' ? mark.href : []))[0];
  const credit =
    href && href !== source?.text
      ? `[${escaped(source?.text ?? '')}](<${href}>)`
      : source && escaped(source.text);
  const figures = nutrition?.rows.map(({ name, amount }) => [name, amount]) ?? [];
  const fields = {
    title,
    private: isPrivate || undefined,
    description,
    serves,
    makes,
    ...Object.fromEntries(Object.entries(times).map(([kind, { text }]) => [kind, text])),
    diet,
    allergens,
    tags: tags.length > 0 ? tags : undefined,
    author,
    source: credit,
    nutrition: nutrition && { per: nutrition.per, ...Object.fromEntries(figures), remark: nutrition.remark },
  };
  // "serves: 4" needs no quotes, since every field is read as text.
  return stringify(
    JSON.parse(JSON.stringify(fields), (_, value) => (value === true ? 'true' : value)),
    { schema: 'failsafe', lineWidth: 0 },
  );
}

function writeSteps({ steps, stepExtras }: Recipe): string[] {
  return steps.flatMap((step, index) => {
    const { heading, notes = [] } = stepExtras[index] ?? {};
    const number = `${index + 1}. `;
    const [first = '', ...rest] = step.split('\n');
    const indented = rest.map(
      (line) =>
        ' '.repeat(number.length) + (line.startsWith('• ') ? asWords(line.slice(2), '- ') : asWords(line)),
    );
    return [
      ...(heading ? [asSubHeading(heading)] : []),
      asWords(first, number),
      ...indented,
      ...writeBlocks(notes),
    ];
  });
}

/** An imported recipe as an ordinary file. `morePhotos` are the file names of those beyond its main one. */
export function toMarkdown(recipe: Recipe, isPrivate = false, morePhotos: string[] = []): string {
  const section = (heading: string, parts: string[]): string[] =>
    parts.length > 0 ? [`## ${heading}`, ...parts] : [];
  const lists = recipe.groups.flatMap(({ heading, ingredients }) => [
    ...(heading ? [asSubHeading(heading)] : []),
    ingredients.map((line) => asWords(line, '- ')).join('\n'),
  ]);
  const parts = [
    `---\n${writeFields(recipe, isPrivate)}---`,
    ...writeBlocks(recipe.introduction),
    ...section('Ingredients', lists),
    ...section('Method', writeSteps(recipe)),
    ...recipe.sections.flatMap(({ heading, blocks }) => section(heading, writeBlocks(blocks))),
    ...section(
      'Photos',
      morePhotos.map((name) => `![](${name})`),
    ),
  ];
  return `${parts.join('\n\n')}\n`;
}

/** What must be the same when the file is read back. */
export function essenceOf({ title, groups, steps, stepExtras }: Recipe): unknown {
  return [
    title,
    groups.map(({ heading, ingredients }) => [heading, ingredients]),
    steps.map((step, index) => [stepExtras[index]?.heading, step]),
  ];
}
