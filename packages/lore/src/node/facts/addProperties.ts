import { posix } from 'node:path';
import { PICTURE_EXTENSIONS } from '@site/primitives/node';
import { plainText } from '../../core/plainText';
import { slugify } from '../../core/slug';
import type { Fact, Inline, LoreDocument, PictureNode } from '../../core/tree';
import { picturesOf } from '../../core/walk';
import type { Property } from '../markdown/frontMatter';
import { parseRun } from '../markdown/parseDocument';
import { isHousekeeping, isPrivateField, labelOf, wordsOf } from './fieldNames';

const PICTURE_FIELD = /^(image|img|picture|portrait|photo|cover|banner|thumbnail|avatar|bild)$/;
const PICTURE_NAME = new RegExp(
  String.raw`^!?(?:\[\[)?([^|\]]+\.(?:${PICTURE_EXTENSIONS.join('|')}))(?:\|.*|\]\])?$`,
  'i',
);
/** What a template or a plugin was to fill in. */
const UNFILLED = /<%|\{\{|^`\$?=/;

const pictureIn = (value: unknown): string | undefined => PICTURE_NAME.exec(String(value).trim())?.[1];

function readValue(value: unknown, line: number): Inline[] {
  if (typeof value === 'boolean') return [value ? 'Yes' : 'No'];
  if (typeof value === 'number') return [String(value)];
  if (typeof value === 'string' && /^https?:\/\/[^,;]+$/.test(value) && URL.canParse(value))
    return [{ type: 'link', href: new URL(value).href, line, children: [new URL(value).host] }];
  if (typeof value === 'string') return UNFILLED.test(value) || pictureIn(value) ? [] : parseRun(value, line);
  // Fields within fields are a plugin's data, and may hold anything.
  if (!Array.isArray(value)) return [];
  const items = value.map((item) => readValue(item, line)).filter((run) => plainText(run).trim());
  return items.flatMap((run, index) => (index === 0 ? run : [', ', ...run]));
}

function readFacts(document: LoreDocument, properties: Property[], chosen?: string[]): Fact[] {
  const allowed = properties.filter(({ name }) => !isPrivateField(name) && !isHousekeeping(name));
  const shown = chosen?.flatMap((wanted) => allowed.filter(({ name }) => wordsOf(name) === wordsOf(wanted)));
  return (shown ?? allowed).flatMap(({ name, value, line }) => {
    const run = readValue(value, line);
    const words = plainText(run).trim();
    const repeatsTitle = !shown && slugify(words) === slugify(document.title);
    return words && !repeatsTitle ? [{ label: labelOf(name), value: run }] : [];
  });
}

function readPicture(document: LoreDocument, properties: Property[]): PictureNode[] {
  const field = properties.find(({ name, value }) => PICTURE_FIELD.test(wordsOf(name)) && pictureIn(value));
  const written = field && pictureIn(field.value);
  if (!written || written.includes('://')) return [];
  const isShown = picturesOf(document).some(({ path }) => posix.basename(path) === posix.basename(written));
  const path = posix.join(posix.dirname(document.path), written);
  return isShown ? [] : [{ type: 'picture', path, written, alt: '', line: field.line }];
}

/** Opens a page with the picture and the facts of its front matter. `chosen` names the fields to show, in order. */
export function addProperties(document: LoreDocument, properties: Property[], chosen?: string[]): void {
  const facts = readFacts(document, properties, chosen);
  const { blocks } = document.entries[0];
  if (facts.length > 0) blocks.unshift({ type: 'facts', facts });
  blocks.unshift(...readPicture(document, properties));
}
