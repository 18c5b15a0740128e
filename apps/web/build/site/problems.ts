import { join, relative } from 'node:path';
import type { Problem } from '@site/primitives/core';
import { WORKSPACE_FOLDER } from '../settings';

export interface FileProblem extends Problem {
  /** From the content folder. */
  file: string;
}

export const isError = ({ severity }: Problem): boolean => severity !== 'warning';

function shownPath(contentFolder: string, file: string): string {
  const path = join(contentFolder, file);
  const fromWorkspace = relative(WORKSPACE_FOLDER, path);
  return fromWorkspace.startsWith('..') ? path : fromWorkspace;
}

/** One line for each, as `file:line: severity: cause`, which editors and terminals turn into links. */
export function describeProblems(problems: FileProblem[], contentFolder: string): string[] {
  const lines = problems
    .toSorted((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line)
    .map(
      ({ file, line, message, severity = 'error' }) =>
        `${shownPath(contentFolder, file)}:${line}: ${severity}: ${message}`,
    );
  return [...new Set(lines)];
}
