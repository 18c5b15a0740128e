import { posix } from 'node:path';
import { isPrivateName } from '@site/primitives/core';
import { privacyOfField } from '@site/primitives/node';

/** Why a file is not published. Where that may not be what its writer meant, `doubt` says so. */
export interface Privacy {
  line: number;
  doubt?: string;
}

const PRIVATE_TAG = /^tags?:(?:.*\n(?=[ \t-]))*.*?[\s[,"'#](private|[gd]m[-_]?only)(?=$|[\],"']| +#)/im;

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(?:.*?\n)??(?:\1|\.\.\.)[ \t]*$/ms;
/** `key: value` or `key = value`, in YAML, TOML or JSON. The value may be on the next line. */
const FIELD = /(?:^|[{,])[ \t]*["']?([a-z][\w-]*)["']?[ \t]*[:=](?:[ \t]*\n[ \t]+(?=\w+$))?([^\n#,}]*)/gim;
/** The same alone on a line of a file that has no front matter, or in a comment there. */
const LONE_FLAG =
  /^(?:(?:\/\/|#|<!--|%%)[ \t]*)?([a-z][\w-]*)[ \t]*(?:::?|=)[ \t]*["']?(true|false|yes|no)["']?[ \t]*(?:-->|%%|#.*)?$/gim;

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/**
 * Whether a file is to be kept from visitors. Fields are found by their look, not by parsing, so that a
 * slip elsewhere in the front matter cannot publish a file. `text` is empty for a picture or a PDF.
 */
export function privacyOf(path: string, text: string): Privacy | undefined {
  const opening = FRONT_MATTER.exec(text);
  const frontMatter = opening?.index === 0 && !/\.ya?ml$/i.test(path) ? opening[0] : '';
  // In a YAML file, a flag that is commented out is not set.
  const body = /\.ya?ml$/i.test(path) ? text.replace(/^#.*/gm, '') : text;
  const fields = [...frontMatter.matchAll(FIELD), ...body.matchAll(LONE_FLAG)]
    .filter(({ 0: written, index }) => index >= frontMatter.length || !written.startsWith('#'))
    .map(({ 1: name = '', 2: written = '', index, input }) => {
      const value = written.trim().replace(/^["']|["']$/g, '');
      return { name, verdict: privacyOfField(name, value), line: (): number => lineAt(input, index) };
    });

  const flag = fields.find(({ verdict }) => verdict === 'private');
  if (flag) return { line: flag.line() };
  if (fields.some(({ verdict }) => verdict === 'public')) return undefined;

  const field = fields.find(({ verdict }) => verdict === 'doubtful');
  if (field) return { line: field.line(), doubt: `its "${field.name}" field` };
  const tag = PRIVATE_TAG.exec(frontMatter);
  if (tag) return { line: lineAt(text, tag.index), doubt: `its "${tag[1]}" tag` };
  const names = [
    ...posix.dirname(path).split('/'),
    ...(/\.(md|cook|json)$/i.test(path) ? [posix.parse(path).name] : []),
  ];
  const name = names.find((each) => each === '_drafts' || isPrivateName(each));
  return name ? { line: 1, doubt: `the name "${name}"` } : undefined;
}
