import type { ContentFolder } from '../site/types';

export interface Started {
  /** New files, by their path in the content folder. None may exist yet. */
  create: Record<string, string>;
  /** Existing files that gain an entry, with their whole new text. */
  extend?: Record<string, string>;
  /** The path of the new page. */
  page: string;
}

/** What `npm run new -- <kind> <title>` writes. The result must pass `check:content` as it is. */
export type Template = (request: { title: string; name: string; content: ContentFolder }) => Started;
