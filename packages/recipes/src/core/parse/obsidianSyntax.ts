// What Obsidian and its plugins would have drawn. No rewrite here changes a line's number.
import { anyOf } from '../anyOf';
import { factNamed, findField, isListFact } from './facts';
import { asText, toKey, type Field } from './frontMatter';
import { readHeading } from './headings';
import { readLine } from './lines';

const FENCE = /^([\s>]*)(`{3,}|~{3,})\s*([^`\s]*)[^`]*$/;
const HOLDS_TEXT = /^(?:|te?xt|plain(?:text)?|none|md|markdown|recipe(?:md)?|ingredients|ya?ml|csv)$/i;
/** Blocks that draw a plugin's controls or queries, and hold none of the writer's words. */
const PLUGIN_BLOCK = new RegExp(
  `^${anyOf({
    queries: 'dataview(?:js)?|datacore\\w*|query|tasks|base|folder-overview|ccard',
    controls: 'meta-bind.*|buttons?|js-engine|timer|toc|table-of-contents',
  })}$`,
  'i',
);

const OWN_FIELD = /`(?:= ?this\.([\w-]+)|VIEW\[\{([\w -]+)\}\][^`\n]*)`/g;
const PLUGIN_SPAN = /`(?:\$?=|(?:INPUT|BUTTON|VIEW)\[|button-|dice:)[^`\n]*`/g;
const BLOCK_ID = /(?:^|\s)\^[a-z\d-]+\s*$/i;

const FIELD_NAME = String.raw`[*_]{0,2}(\p{L}[\p{L}\d _-]{0,30}?)[*_]{0,2}::[*_]{0,2}`;
const FIELD_LINE = new RegExp(String.raw`^([\s>]{0,40}(?:[-*+] (?:\[.\] )?)?)${FIELD_NAME}(.*)`, 'u');
const FIELD_SPAN = new RegExp(
  String.raw`\[${FIELD_NAME}((?:\[\[[^[\]]*\]\]|[^[\]])*)\](?!\()|\(${FIELD_NAME}([^()]*)\)`,
  'gu',
);
const PART_OF_INGREDIENT = /^(?:amount|quantity|qty|units?|ingredient|item|name|food)$/;

const CALLOUT = /^[\s>]*> ?\[!([^[\]|]+)[^[\]]*\][+-]?\s*(.*)/;

/** Empties the blocks that a plugin would run, and turns the Admonition plugin's into callouts. */
export function withoutPluginBlocks(
  lines: string[],
  onLoss: (what: string, index: number) => void,
): string[] {
  let open: { fence: string; kind: 'text' | 'callout' | 'program' } | undefined;
  return lines.map((line, index) => {
    const [, lead = '', fence, language = ''] = FENCE.exec(line) ?? [];
    const kind = open?.kind;
    if (open && fence?.startsWith(open.fence) && !language) open = undefined;
    else if (kind === 'callout') return `> ${line.replace(/^title: |^(?:collapse|icon|color): .*/, '')}`;
    else if (!open && fence) {
      const callout = /^ad-(.+)/.exec(language)?.[1];
      open = { fence, kind: callout ? 'callout' : HOLDS_TEXT.test(language) ? 'text' : 'program' };
      if (open.kind === 'program' && !PLUGIN_BLOCK.test(language)) onLoss(fence + language, index);
      return callout ? `> [!${callout}]` : open.kind === 'text' ? line : lead;
    }
    return kind === 'program' || kind === 'callout' ? '' : line;
  });
}

/** A callout is a quotation, unless it is called "Ingredients" or "Method": then it is that section. */
export function withoutCallouts(lines: string[]): string[] {
  let isSection = false;
  return lines.map((line) => {
    const [, kind, title = ''] = CALLOUT.exec(line) ?? [];
    if (kind) {
      const heading = `## ${title || kind}`;
      const { role, isExact } = readHeading(readLine(heading, 1)) ?? {};
      isSection = !!isExact && role !== 'other';
      return isSection ? heading : `> ${title && `**${title.replaceAll('**', '').trim()}**`}`;
    }
    isSection &&= /^\s*>/.test(line);
    return isSection ? line.replace(/^\s*(?:> ?)+/, '') : line;
  });
}

/**
 * Reads Dataview's `name:: value`. Those that are facts of a recipe are added to `fields`, and the rest become
 * ordinary text. Queries, buttons and block ids are taken out.
 */
export function withoutInlineFields(lines: string[], firstLine: number, fields: Field[]): string[] {
  function read(name: string, written: string, line: number, isListed: boolean): string {
    const [key, value] = [toKey(name), written.trim()];
    if (!value || (isListed && PART_OF_INGREDIENT.test(key))) return value;
    const fact = factNamed(key);
    if (!fact || (findField(fields, fact) && !isListFact(fact)))
      return `${name.replace(/^./, (letter) => letter.toUpperCase()).replaceAll('_', ' ')}: ${value}`;
    fields.push({ key, value, line });
    return '';
  }

  return lines.map((raw, index) => {
    const line = firstLine + index;
    const isListed = /^\s*[-*+] /.test(raw);
    const plain = raw
      .replace(OWN_FIELD, (_, own?: string, bound?: string) =>
        asText(fields.find(({ key }) => key === toKey(own ?? bound ?? ''))?.value),
      )
      .replace(PLUGIN_SPAN, '')
      .replace(BLOCK_ID, '');
    if (!plain.includes('::')) return plain;

    const isAmongWords = /\p{L}/u.test(plain.replace(FIELD_SPAN, ''));
    return plain
      .replace(FIELD_SPAN, (_, shown?: string, value?: string, hidden?: string, bare?: string) => {
        const written = (value ?? bare ?? '').trim();
        const text = read(shown ?? hidden ?? '', written, line, isListed);
        // A sentence still needs the value that was taken from it.
        return isAmongWords && (hidden || !text) ? written : text;
      })
      .replace(FIELD_LINE, (_, lead: string, name: string, value: string) => {
        const text = read(name, value, line, isListed);
        return text && lead + text;
      });
  });
}
