import type { ReactElement } from 'react';
import type { Listing } from '../../core/views';
import { Directory } from '../finding/Directory';
import { ArticleText, type ArticleTextProps } from './ArticleText';

export interface LoreArticleProps extends ArticleTextProps {
  /** What is in the folder, when the article is a folder's page. */
  listing?: Listing;
}

/** A page of lore, with its contents list, link previews and backlinks. */
export function LoreArticle({ listing, ...text }: LoreArticleProps): ReactElement {
  return (
    <ArticleText
      {...text}
      after={<Directory listing={{ backlinks: text.article.backlinks, ...listing }} />}
    />
  );
}
