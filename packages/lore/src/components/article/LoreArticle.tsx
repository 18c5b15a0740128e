import { LinkProvider, type LinkComponent } from '@site/primitives';
import type { ReactElement } from 'react';
import type { Entry } from '../../core/tree';
import type { Article } from '../../core/views';
import { LookupsContext } from '../text/lookups';
import type { ContentsItem } from './Contents';
import { EntrySection } from './EntrySection';
import { ReadingLayout } from './ReadingLayout';

export interface LoreArticleProps {
  /** From `buildArticle`. */
  article: Article;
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
export function LoreArticle({ article, linkComponent }: LoreArticleProps): ReactElement {
  const { description, entries, lookups } = article;
  return (
    <LinkProvider linkComponent={linkComponent}>
      <LookupsContext.Provider value={lookups}>
        <ReadingLayout title={entries[0].title} description={description} contents={contentsOf(entries)}>
          {entries.map((entry) => (
            <EntrySection key={entry.id} entry={entry} />
          ))}
        </ReadingLayout>
      </LookupsContext.Provider>
    </LinkProvider>
  );
}
