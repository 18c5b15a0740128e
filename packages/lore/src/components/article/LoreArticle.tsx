import { LinkProvider, type LinkComponent } from '@site/primitives';
import type { Part } from '@site/primitives/core';
import { useMemo, type ComponentType, type ReactElement } from 'react';
import type { Entry } from '../../core/tree';
import type { Article, Listing, Whereabouts } from '../../core/views';
import { Directory } from '../finding/Directory';
import { LookupsContext } from '../text/lookups';
import type { ContentsItem } from './Contents';
import { EntrySection } from './EntrySection';
import { ReadingLayout } from './ReadingLayout';

export interface LoreArticleProps {
  /** From `buildArticle`. */
  article: Article;
  /** For breadcrumbs and the folder tree. */
  whereabouts?: Whereabouts;
  /** What is in the folder, when the article is a folder's page. */
  listing?: Listing;
  /** Draws what another package has put in the text, such as a deck. Without it, that is plain text. */
  partComponent?: ComponentType<Part>;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

function contentsOf(entries: Entry[]): ContentsItem[] {
  const items: ContentsItem[] = [];
  let siblings = items;
  for (const { id, title, depth } of entries) {
    if (depth === 2) items.push({ id, title, children: (siblings = []) });
    if (depth === 3) siblings.push({ id, title });
  }
  return items;
}

/** A page of lore, with its contents list, link previews and backlinks. */
export function LoreArticle({
  article,
  whereabouts,
  listing,
  partComponent,
  linkComponent,
}: LoreArticleProps): ReactElement {
  const { description, tags, entries, backlinks, lookups } = article;
  const surroundings = useMemo(() => ({ ...lookups, Part: partComponent }), [lookups, partComponent]);
  const hasText = entries.length > 1 || entries[0].blocks.length > 0 || entries[0].mapHref;
  // The backlinks include the mentions of the whole page.
  const shown = backlinks ? entries.with(0, { ...entries[0], mentions: [] }) : entries;
  return (
    <LinkProvider linkComponent={linkComponent}>
      <LookupsContext.Provider value={surroundings}>
        <ReadingLayout
          title={entries[0].title}
          description={description}
          tags={tags}
          contents={contentsOf(entries)}
          whereabouts={whereabouts}
          after={<Directory listing={{ backlinks, ...listing }} />}
        >
          {hasText && shown.map((entry) => <EntrySection key={entry.id} entry={entry} />)}
        </ReadingLayout>
      </LookupsContext.Provider>
    </LinkProvider>
  );
}
