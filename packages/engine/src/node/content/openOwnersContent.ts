import { parseSettings, type Settings } from '@site/layout/node';
import type { Problem } from '@site/primitives/core';
import { nearestMatch, type ParsedYaml } from '@site/primitives/node';
import type { BuildSettings } from '../settings';
import type { FileProblem } from '../site/problems';
import { keyOf, openContentFolder, type OpenedContent } from './contentFolder';

export const SETTINGS_FILE = { path: 'site.yaml' };

export interface OwnersContent {
  content: OpenedContent;
  /** Missing if they cannot be read, and then it is not known what is private. */
  settings?: { value: Settings; lineOf: ParsedYaml<Settings>['lineOf'] };
  problems: FileProblem[];
}

const TYPO_EDITS = 2;

/** A path that names nothing may be a folder that git ignores. But a slip in one would publish what it meant to hide. */
function checkPrivatePath({ entries }: OpenedContent, path: string): Omit<Problem, 'line'> | undefined {
  const known = new Map(
    entries.flatMap(({ file }) =>
      file.path
        .split('/')
        .map((_, depth, parts) => parts.slice(0, depth + 1).join('/'))
        .map((each) => [keyOf(each), each] as const),
    ),
  );
  const wanted = keyOf(path);
  if (known.has(wanted)) return undefined;
  const partly = [...known.keys()].find(
    (key) =>
      `/${key}`.replace(/\.\w+$/, '').endsWith(`/${wanted}`) ||
      key.endsWith(`/${wanted}`) ||
      wanted.endsWith(`/${key}`),
  );
  const meant = known.get(partly ?? nearestMatch(wanted, known.keys(), TYPO_EDITS) ?? '');
  if (meant) return { message: `There is no "${path}" to keep private. Did you mean ${meant}?` };
  if (/[*?]/.test(path))
    return { message: `"${path}" is a pattern, but "private" takes the paths of files and folders.` };
  return {
    message: `There is no "${path}" to keep private. Give its path from the content folder.`,
    severity: 'warning',
  };
}

/** The content folder and its settings, with all that they list as private withheld. */
export function openOwnersContent({ contentFolder, showsPrivate }: BuildSettings): OwnersContent {
  const content = openContentFolder(contentFolder, showsPrivate);
  const file = content.find(SETTINGS_FILE.path);
  const inFile = (problems: Problem[]): FileProblem[] =>
    problems.map((problem) => ({ ...problem, file: (file ?? SETTINGS_FILE).path }));
  if (!file)
    return {
      content,
      problems: inFile([
        { line: 1, message: 'This file is missing. It holds the title, Home and the sidebar.' },
      ]),
    };

  const { value, lineOf, problems } = parseSettings(file.read());
  for (const [index, path] of (value?.private ?? []).entries()) {
    const problem = checkPrivatePath(content, path);
    if (problem) problems.push({ ...problem, line: lineOf(['private', index]) });
    else content.keepPrivate(path);
  }
  return { content, settings: value && { value, lineOf }, problems: inFile(problems) };
}
