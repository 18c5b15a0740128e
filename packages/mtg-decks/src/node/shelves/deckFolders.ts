import { decodeText, groupBy } from '@site/primitives/core';
import type { SourceFile } from './sourceFile';

const MAIN = /^(main ?(board|deck)?|deck ?(list)?|list)$/i;
const BOARDS = {
  Commander: /^commanders?$/i,
  Sideboard: /^side ?(board)?$/i,
  Maybeboard: /^(maybe ?(board)?|considering)$/i,
};
const NOTES = ['md', 'json', 'yaml'];

function boardOf({ name, extension }: SourceFile): string | undefined {
  return extension === 'txt' ? Object.entries(BOARDS).find(([, names]) => names.test(name))?.[0] : undefined;
}

function join(main: SourceFile, boards: SourceFile[]): SourceFile {
  const folders = main.folders ?? [];
  function read(): Uint8Array {
    if (boards.length === 0) return main.read();
    const others = boards
      .filter(({ isPrivate }) => !isPrivate || main.isPrivate)
      .map((file) => [boardOf(file), decodeText(file.read()).trim()])
      .flatMap(([heading, text]) => (text ? `${heading}\n${text}` : []));
    return Buffer.from([decodeText(main.read()).trimEnd(), ...others].join('\n\n'));
  }
  return { ...main, name: folders.at(-1) ?? main.name, folders: folders.slice(0, -1), read };
}

/** A folder on a shelf that holds only `Mainboard.txt`, with perhaps `Sideboard.txt` and the like, is one deck of its name. */
export function joinDeckFolders(files: SourceFile[]): SourceFile[] {
  const byFolder = groupBy(files, ({ folders = [] }) => [folders.join('/')]);
  return [...byFolder.values()].flatMap((inFolder) => {
    const notes = inFolder.filter(({ extension }) => NOTES.includes(extension));
    const boards = inFolder.filter(boardOf);
    const [main, ...others] = inFolder.filter((file) => !notes.includes(file) && !boards.includes(file));
    const isDeck = main && others.length === 0 && MAIN.test(main.name) && (main.folders?.length ?? 0) > 1;
    return isDeck && (main.extension === 'txt' || boards.length === 0)
      ? [join(main, boards), ...notes]
      : inFolder;
  });
}
