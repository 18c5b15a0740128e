import type { SiteBuilder } from '@site/primitives/node';
import { referTo } from '../../../core/atlas';
import type { LoreDocument } from '../../../core/tree';
import type { BookChapter, Reference } from '../../../core/views';
import { spotsOf } from '../../../core/walk';
import { anchorOf, anchorOfPart, documentsIn, type BookFolder } from '../../book/manuscript';
import type { Placed } from './chapterPages';
import type { Edition } from './edition';

/** A page of the site, as a book turns to it. */
export interface Leaf extends Reference {
  path: string;
}

export interface OutlinedPart {
  chapter: BookChapter;
  documents: LoreDocument[];
  leaves: Leaf[];
}

/** Each part of a book, as a line of its contents and as the pages that hold it. */
export function outlineBook(
  site: SiteBuilder,
  { book, world, inPrint }: Edition,
  placed: Map<string, Placed>,
  indexPath = '',
): OutlinedPart[] {
  const leafAt = (path: string, title: string): Leaf => ({ title, path, href: site.href(path) });
  const leafOf = ({ path, title }: LoreDocument): Leaf => leafAt(placed.get(path)?.path ?? '', title);

  function describe(part: LoreDocument | BookFolder, anchor: string): BookChapter {
    const opening = 'entries' in part ? part : part.opening;
    const sections = [
      ...(opening ? spotsOf(opening).filter(({ entry }) => entry.depth === 2) : []),
      ...('notes' in part ? part.notes.map((document) => ({ document, entry: document.entries[0] })) : []),
    ];
    return {
      title: part.title,
      href: opening && leafOf(opening).href,
      description: opening?.description,
      sections: sections.map((spot) => ({ ...referTo(spot, world.atlas), context: undefined })),
      bookPage: inPrint(opening ? anchorOf({ document: opening, entry: opening.entries[0] }) : anchor),
    };
  }

  let number = 0;
  return book.parts.map((part, position) => {
    const anchor = anchorOfPart(position);
    if (part === 'index' || 'pins' in part) {
      const leaf = part === 'index' ? leafAt(indexPath, 'Index') : leafAt(world.map?.path ?? '', part.title);
      const chapter = { title: leaf.title, href: leaf.href, sections: [], bookPage: inPrint(anchor) };
      return { chapter, documents: [], leaves: [leaf] };
    }
    const documents = documentsIn(part);
    return {
      chapter: { ...describe(part, anchor), number: ++number },
      documents,
      leaves: documents.map(leafOf),
    };
  });
}
