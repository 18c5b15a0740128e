import { posix } from 'node:path';
import { decodeLeniently } from '@site/primitives/core';
import { separatePrivate } from '@site/primitives/markdown';
import { PICTURE_EXTENSIONS, type ContentFile } from '@site/primitives/node';
import { once } from '../once';
import type { FileProblem } from '../site/problems';
import { keyOf, type Entry } from './contentFolder';

export interface FileCounts {
  used: number;
  private: number;
  leftOut: number;
}

const ADVICE: [RegExp, string][] = [
  [/\.(md|ya?ml)\.txt$/i, 'An editor added ".txt" to this name, so the file is left out. Take that off.'],
  [
    /\.(docx?|odt|pages|rtf)$/i,
    "A word processor's file is not read. Save its text as Markdown (.md) or plain text.",
  ],
  [/\.(xlsx?|ods|numbers)$/i, 'A spreadsheet is not read. Save it as CSV or plain text.'],
  [/\.(hei[cf]|tiff?|bmp|dng|psd)$/i, 'This kind of picture cannot be used. Export it as a JPEG or a PNG.'],
  [/\.(zip|7z|rar|gz)$/i, 'An archive is not read. Unpack it here.'],
];

function adviceFor({ path, extension }: ContentFile, folders: Record<string, string>): string {
  const known = ADVICE.find(([name]) => name.test(path));
  if (known) return known[1];
  if (PICTURE_EXTENSIONS.includes(extension))
    return 'No page shows this picture, so it is left out. Name it in a page, or after the file that it belongs to.';

  const [folder, holds] =
    Object.entries(folders).find(([name]) => keyOf(path).startsWith(`${keyOf(name)}/`)) ?? [];
  if (folder)
    return `This file is not read, as the ${folder} folder is for ${holds}. Rename, move or delete it.`;
  return `This file is not read, as it is in none of the site's folders. Move it into one of ${Object.keys(folders).join(', ')}.`;
}

/** Whether a picture belongs to private text: it is named there, or after a private file. */
function privateCompany(entries: Entry[]): (file: ContentFile) => boolean {
  const kept = entries.filter(({ state }) => state === 'private');
  const passages = entries
    .filter(({ state, file }) => state === 'read' && file.extension === 'md')
    .flatMap(({ text }) => separatePrivate(text).hidden.map((hidden) => hidden.text));
  const names = new Set(kept.map(({ file }) => file.name.toLowerCase()));
  const text = [...kept.map((entry) => entry.text), ...passages]
    .join('\n')
    .replace(/(%[\da-f]{2})+/gi, decodeLeniently)
    .toLowerCase();
  return ({ path, name }) =>
    names.has(name.toLowerCase()) || text.includes(posix.basename(path).toLowerCase());
}

/** Once every section has had its turn: counts the files, and warns of each that nothing was made of. */
export function accountForFiles(
  entries: Entry[],
  leftOut: Set<string>,
  folders: Record<string, string>,
): { counts: FileCounts; problems: FileProblem[] } {
  const counts = { used: 0, private: 0, leftOut: 0 };
  const problems: FileProblem[] = [];
  const company = once(() => privateCompany(entries));
  const isPrivateCompany = (file: ContentFile): boolean =>
    PICTURE_EXTENSIONS.includes(file.extension) && company()(file);

  for (const { file, state, problem } of entries) {
    if (problem) problems.push({ ...problem, file: file.path });
    if (problem || leftOut.has(file.path)) counts.leftOut++;
    else if (state === 'read') counts.used++;
    else if (state === 'private' || file.isPrivate || isPrivateCompany(file)) counts.private++;
    else {
      counts.leftOut++;
      const message = adviceFor(file, folders);
      problems.push({ file: file.path, line: 1, message, severity: 'warning', kind: message });
    }
  }
  return { counts, problems };
}
