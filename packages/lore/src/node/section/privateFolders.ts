import { posix } from 'node:path';
import type { ContentFolder } from '@site/primitives/node';
import { isTemplate } from '../readNotes';
import { BOOKS_FOLDER, LORE_FOLDER, WORLDS_FOLDER } from './paths';

/** Hides what is private because of another file, and the editor's templates, before anything reads them. */
export function keepFoldersPrivate(content: ContentFolder): void {
  for (const top of [LORE_FOLDER, WORLDS_FOLDER, BOOKS_FOLDER]) {
    const hidden = [...content.withheld(top), ...content.tree(top).filter(({ isPrivate }) => isPrivate)];
    for (const { path, name } of hidden.filter(({ extension }) => extension === 'yaml')) {
      const folder = posix.dirname(path);
      // The settings of a finished book or map stand beside it, under its name.
      const governed = /^(world|book|sheet)$/i.test(name)
        ? [folder, `${folder}.pdf`]
        : content
            .files(folder)
            .flatMap((file) =>
              file.name.toLowerCase() === name.toLowerCase() && file.extension !== 'md' ? [file.path] : [],
            );
      for (const other of governed) content.keepPrivate(other);
    }
    for (const { path } of content.tree(top, ['md']).filter(isTemplate)) content.keepPrivate(path);
  }
}
