import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
  type ErrorCode,
} from 'yaml';
import type { z } from 'zod';
import { decodeText } from '../core/decodeText';
import type { Parsed, Problem } from '../core/problem';
import { forgive } from './forgive';
import { mendCutText } from './mendCutText';

type Path = readonly PropertyKey[];

export interface ParsedYaml<T> extends Parsed<T> {
  /** The line of the field at a path such as `['decks', 3, 'key']`, or of its nearest parent. */
  lineOf: (path: Path) => number;
}

const COLON_HINT = 'Put quotes around text that holds ": ".';
const SYNTAX_HINTS: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: COLON_HINT,
  MULTILINE_IMPLICIT_KEY: COLON_HINT,
  DUPLICATE_KEY: 'Join the two lines into one.',
  BAD_SCALAR_START: 'Put quotes around this text.',
  UNEXPECTED_TOKEN: 'Put quotes around text that starts with a bracket or a quote.',
};

function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const last = path.at(-1);
  let node: unknown;
  if (isMap(parent))
    node = parent.items.find(
      ({ key }) => isScalar(key) && String(key.value).toLowerCase() === String(last).toLowerCase(),
    )?.key;
  if (isSeq(parent)) node = parent.items[Number(last)];
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

function describe(issue: z.core.$ZodIssue, lineOf: (path: Path) => number): Problem[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      line: lineOf([...issue.path, key]),
      message: `"${key}" is not a known field here. Check its spelling and indentation.`,
    }));
  }
  const field = issue.path.findLast((part) => typeof part === 'string');
  const line = lineOf(issue.path);
  // YAML takes `- Rule one: mind the gap` for a field and its value.
  const wantsText =
    issue.code === 'invalid_union' || (issue.code === 'invalid_type' && issue.expected === 'string');
  const hint = wantsText && issue.input?.constructor === Object ? ` ${COLON_HINT}` : '';
  if (!field) return [{ line, message: issue.message }];
  const isMissing = issue.code === 'invalid_type' && (issue.input ?? undefined) === undefined;
  return [{ line, message: isMissing ? `"${field}" is missing.` : `"${field}": ${issue.message}${hint}` }];
}

/** Text copied from a web page brings no-break spaces and code fences. Lines keep their numbers. */
function withoutPastingMarks(text: string): string {
  return text.replaceAll('\u00a0', ' ').replace(/^(\s*)```\w*(\n.*\n)```\s*$/s, '$1$2');
}

/** Mending one field can bring those inside it into view. */
const FORGIVING_ROUNDS = 8;

/** Reads YAML against a schema. `firstLine` is where the YAML starts, when it is part of a larger file. */
export function parseYaml<T>(input: string | Uint8Array, schema: z.ZodType<T>, firstLine = 1): ParsedYaml<T> {
  const lineCounter = new LineCounter();
  const source = withoutPastingMarks(decodeText(input));
  const document = parseDocument(source, {
    lineCounter,
    prettyErrors: false,
    logLevel: 'error',
  });
  const lineAt = (offset: number): number => Math.max(lineCounter.linePos(offset).line, 1) + firstLine - 1;
  const lineOf = (path: Path): number => lineAt(offsetOf(document, path));
  const failure = (problems: Problem[]): ParsedYaml<T> => ({ value: undefined, problems, lineOf });

  // Later syntax errors are nearly always echoes of the first.
  const [error] = document.errors;
  if (error) {
    const message = `This is not valid YAML: ${error.message}. ${SYNTAX_HINTS[error.code] ?? ''}`.trim();
    return failure([{ line: lineAt(error.pos[0]), message }]);
  }
  const cuts = mendCutText(document, source).map(({ offset, cut }): Problem => ({
    line: lineAt(offset),
    message: `YAML takes "${cut}" for a comment. If it is part of the text, put quotes around the whole value; if not, put a space after the #.`,
    severity: 'warning',
  }));

  let data: unknown;
  try {
    data = document.toJS() ?? {};
  } catch (cause) {
    const hint = 'Put quotes around text that starts with "*".';
    return failure([
      { line: firstLine, message: `This is not valid YAML: ${(cause as Error).message}. ${hint}` },
    ]);
  }

  let result = schema.safeParse(data, { reportInput: true });
  for (let round = 0; round < FORGIVING_ROUNDS; round++) {
    const mended = result.error?.issues.filter((issue) => forgive(data, issue));
    if (!mended?.length) break;
    result = schema.safeParse(data, { reportInput: true });
  }
  return result.success
    ? { value: result.data, problems: cuts, lineOf }
    : failure([...cuts, ...result.error.issues.flatMap((issue) => describe(issue, lineOf))]);
}
