import { LinkProvider, type LinkComponent } from '@site/primitives';
import type { Part } from '@site/primitives/core';
import { useMemo, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Entry } from '../../core/tree';
import type { Article, Whereabouts } from '../../core/views';
import { Rolling } from '../dice/Rolling';
import { Paper } from '../text/looks';
import { LookupsContext } from '../text/lookups';
import type { ContentsItem } from './Contents';
import { EntrySection } from './EntrySection';
import { ReadingLayout } from './ReadingLayout';

export interface ArticleTextProps {
  /** From `buildArticle`. */
  article: Article;
  /** For breadcrumbs and the folder tree. */
  whereabouts?: Whereabouts;
  /** Draws what another package has put in the text, such as a deck. Without it, that is plain text. */
  partComponent?: ComponentType<Part>;
  /** Draws the text alone, with no title, contents or sheet, for a place in another page. @default false */
  isInset?: boolean;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

const Inset = styled(Paper)`
  padding: 0;
  border: 0;
  background: none;
  box-shadow: none;
`;

function contentsOf(entries: Entry[]): ContentsItem[] {
  const items: ContentsItem[] = [];
  let siblings = items;
  for (const { id, title, depth } of entries) {
    if (depth === 2) items.push({ id, title, children: (siblings = []) });
    if (depth === 3) siblings.push({ id, title });
  }
  return items;
}

/** An article without its lists of other pages, whose code a plain page need not fetch. */
export function ArticleText({
  article,
  whereabouts,
  after,
  partComponent,
  isInset,
  linkComponent,
}: ArticleTextProps & { after?: ReactNode }): ReactElement {
  const { description, tags, entries, backlinks, lookups } = article;
  const surroundings = useMemo(() => ({ ...lookups, Part: partComponent }), [lookups, partComponent]);
  const hasText =
    entries.length > 1 || entries[0].blocks.length > 0 || entries[0].mapHref || entries[0].bookPage;
  // The backlinks include the mentions of the whole page.
  const shown = backlinks ? entries.with(0, { ...entries[0], mentions: [] }) : entries;
  const text = hasText && shown.map((entry) => <EntrySection key={entry.id} entry={entry} />);
  return (
    <LinkProvider linkComponent={linkComponent}>
      <LookupsContext.Provider value={surroundings}>
        <Rolling>
          {isInset ? (
            <Inset>{text}</Inset>
          ) : (
            <ReadingLayout
              title={entries[0].title}
              description={description}
              tags={tags}
              contents={contentsOf(entries)}
              whereabouts={whereabouts}
              after={after}
            >
              {text}
            </ReadingLayout>
          )}
        </Rolling>
      </LookupsContext.Provider>
    </LinkProvider>
  );
}
