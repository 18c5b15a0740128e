import { decodeText, type Problem } from '@site/primitives/core';
import { separatePrivate, type HiddenText } from '@site/primitives/markdown';
import { readFrontMatter, type Field } from './frontMatter';
import { withoutGeneratorSyntax } from './generatorSyntax';
import { splitRunIn } from './headings';
import { readLines, type Line } from './lines';
import { withoutCallouts, withoutInlineFields, withoutPluginBlocks } from './obsidianSyntax';
import { RecipeError } from './recipeError';

interface Source {
  fields: Field[];
  lines: Line[];
  hidden: HiddenText[];
  /** Of text that was hidden because it may be private. */
  doubts: Problem[];
  warnings: Problem[];
}

const MOST_BYTES = 1_000_000;

/** A recipe's text. Throws a `RecipeError` if there is too much. */
export function decode(input: string | Uint8Array): string {
  const size = typeof input === 'string' ? new TextEncoder().encode(input).length : input.length;
  if (size <= MOST_BYTES) return decodeText(input);
  const message =
    'This file is over 1 MB, which is too large for a recipe. Keep pictures in files of their own.';
  throw new RecipeError([{ line: 1, message }]);
}

/** A file's fields and lines, with no private text and none of the syntax of the tool that it was kept in. */
export function readSource(input: string | Uint8Array): Source {
  const { text, hidden, problems, isRefused } = separatePrivate(decode(input));
  if (isRefused) throw new RecipeError(problems);
  const { fields, body, bodyLine, warnings } = readFrontMatter(text);

  function onLoss(what: string, index: number): void {
    const message = `"${what.slice(0, 60)}" is for another program, so it is left out. Write in Markdown whatever it should show.`;
    warnings.push({ line: bodyLine + index, message, severity: 'warning' });
  }

  const markdown = withoutCallouts(withoutPluginBlocks(withoutGeneratorSyntax(body, onLoss), onLoss));
  const lines = readLines(withoutInlineFields(markdown, bodyLine, fields).join('\n'), bodyLine);
  return { fields, lines: lines.flatMap(splitRunIn), hidden, doubts: problems, warnings };
}
