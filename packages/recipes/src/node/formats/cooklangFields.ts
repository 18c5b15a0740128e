import { asText, toKey, type Field } from '../../core/parse/frontMatter';
import type { RichText } from '../../core/richText';
import { creditTo } from './assemble';

/** Cooklang's names for what Markdown recipes call something else. */
const RENAMED = new Map(
  Object.entries({
    timeprep: 'prep',
    timecook: 'cook',
    sourcename: 'source',
    sourceauthor: 'author',
    authorname: 'author',
  }),
);
const NAME_AND_ADDRESS = /^(.*?) ?<([^<>]+)>$/;

/** The older `>> name: value` lines, and the same in a comment, where a flag may be put to keep it off the page. */
export function markedLines(text: string, mark: '>>' | '--'): Field[] {
  return text.split('\n').flatMap((written, index) => {
    const [, name, value = ''] = new RegExp(`^\\s*${mark}([^:]{1,60}):(.*)`).exec(written) ?? [];
    return name
      ? { key: toKey(name), value: value.replace(/--.*|\[-.*|["']/g, '').trim(), line: index + 1 }
      : [];
  });
}

/** Cooklang's canonical metadata, as the fields of a Markdown recipe. */
export function fromCanonical(fields: Field[]): Field[] {
  return fields
    .flatMap((field) => {
      const { key, value, line } = field;
      const isNested =
        /^(?:time|source|author)$/.test(key) && typeof value === 'object' && !Array.isArray(value);
      return isNested
        ? Object.entries(value ?? {}).map(([name, part]) => ({ key: key + toKey(name), value: part, line }))
        : field;
    })
    .map(({ key: written, value, line }) => {
      const key = RENAMED.get(written) ?? written;
      if (typeof value !== 'string') return { key, value, line };
      const text = value.replace(/^([\d./ ]+)%(?=\p{L}+$)/u, '$1 ');
      if (key === 'author') return { key, value: NAME_AND_ADDRESS.exec(text)?.[1] ?? text, line };
      if (!/^(?:servings|serves|yield)$/.test(key)) return { key, value: text, line };
      // These three are one, and "2|4|8" lists the sizes that an app should offer.
      const size = text.replace(/\|.*/, '');
      return {
        key: /^[\d\s–-]+(?:to \d+)?(?: ?(?:servings?|people|persons?|portions?))?$/i.test(size)
          ? 'serves'
          : 'makes',
        value: size,
        line,
      };
    });
}

export function sourceIn(fields: Field[]): RichText | undefined {
  const text = (key: RegExp): string => asText(fields.find((field) => key.test(field.key))?.value);
  const [, name = text(/^source$/), address = text(/^(?:source)?url$/)] =
    NAME_AND_ADDRESS.exec(text(/^source$/)) ?? [];
  return creditTo(name, address);
}
