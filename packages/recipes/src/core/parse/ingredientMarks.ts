import { editRichText, type Edit, type Mark, type RichText } from '../richText';

const NAME = String.raw`\p{L}[\p{L}\p{N}'’%/&-]*(?: [\p{L}\p{N}'’%/&()-]+){0,6}`;

/**
 * Cooklang's `@olive oil{2%tbsp}(warmed)`, `#pan{}` and `~{5%minutes}`. The braces are what tell a mark from a
 * handle or a tag, and a letter before the sign makes it an address.
 */
const MARK = new RegExp(
  String.raw`(?<![\p{L}\p{N}])(?<sign>[@#~])[&?+-]?(?<name>(?:\d+%? ?)?${NAME})?\{(?<amount>[^{}\n]{0,40})\}(?:\((?<note>[^()]{1,80})\))?`,
  'gu',
);

/** Rewrites marks as words: `@olive oil{2%tbsp}` is "olive oil (2 tbsp)", with an `ingredient` mark over it. */
export function readIngredientMarks(rich: RichText): RichText {
  if (!rich.text.includes('{')) return rich;
  const edits: Edit[] = [];
  const marks: Mark[] = [];
  for (const { 0: whole, index: start, groups = {} } of rich.text.matchAll(MARK)) {
    const { sign, name = '', amount: written = '', note } = groups;
    const end = start + whole.length;
    const isCode = rich.marks?.some(
      (mark) => mark.kind === 'code' && mark.start <= start && start < mark.end,
    );
    if (isCode || (!name && sign !== '~')) continue;
    const amount = written
      .replace(/[=*]/g, '')
      .replace(/\s*%\s*/, ' ')
      .trim();
    const remarks = [sign === '@' && amount, note].filter(Boolean).join(', ');
    // Only the signs and braces go, so that emphasis and links keep their places.
    const nameStart = start + whole.indexOf(`${name}{`);
    const tail = sign === '~' ? amount : remarks && ` (${remarks})`;
    edits.push({ start, end: sign === '~' && amount ? nameStart + name.length : nameStart, text: '' });
    edits.push({ start: nameStart + name.length, end, text: tail });
    if (sign === '@')
      marks.push({ kind: 'ingredient', start, end, name, amount, isFixed: written.includes('=') });
  }
  if (edits.length === 0) return rich;
  const edited = editRichText({ ...rich, marks: [...(rich.marks ?? []), ...marks] }, edits);
  return { ...edited, marks: edited.marks?.filter(({ kind }) => kind !== 'adjusted') };
}
