import { join, relative } from 'node:path';
import { groupBy, type Problem } from '@site/primitives/core';
import { WORKSPACE_FOLDER } from '../settings';

export interface FileProblem extends Problem {
  /** From the content folder. */
  file: string;
}

const SHOWN_OF_A_KIND = 3;
const PARTICULARS = /Did you mean.*|"[^"]*"|“[^”]*”|\[\[.*?\]\]|\S*[/\d]\S*|\S+\.\w+/g;

export const isError = ({ severity }: Problem): boolean => severity !== 'warning';

const kindOf = ({ kind, message }: Problem): string => kind ?? message.replace(PARTICULARS, '').trim();

function shownPath(contentFolder: string, file: string): string {
  const path = join(contentFolder, file);
  const fromWorkspace = relative(WORKSPACE_FOLDER, path);
  return fromWorkspace.startsWith('..') ? path : fromWorkspace;
}

/** In the order of their files and lines, and each once. */
export function tidyProblems(problems: FileProblem[]): FileProblem[] {
  const distinct = new Map(problems.map((each) => [`${each.file}:${each.line}:${each.message}`, each]));
  return [...distinct.values()].sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
}

/**
 * Lines of `file:line: severity: cause`, which editors and terminals turn into links. Warnings are grouped by
 * kind, with only the first few of each unless `all` are wanted. Errors come last, where they are seen.
 */
export function describeProblems(problems: FileProblem[], contentFolder: string, all = false): string[] {
  const describe = ({ file, line, message, severity = 'error' }: FileProblem): string =>
    `${shownPath(contentFolder, file)}:${line}: ${severity}: ${message}`;

  const tidy = tidyProblems(problems);
  const kinds = groupBy(tidy, (problem) => (isError(problem) ? [] : [kindOf(problem)]));

  const isCut = ({ length }: FileProblem[]): boolean => !all && length > SHOWN_OF_A_KIND + 1;
  const groups = [...kinds.values()];
  return [
    ...groups.flatMap((group) =>
      isCut(group)
        ? [
            ...group.slice(0, SHOWN_OF_A_KIND).map(describe),
            `  …and ${group.length - SHOWN_OF_A_KIND} more of this kind.`,
          ]
        : group.map(describe),
    ),
    ...(groups.some(isCut) ? ['To list every warning: npm run check:content -- --all'] : []),
    ...tidy.filter(isError).map(describe),
  ];
}
