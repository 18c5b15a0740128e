/** One thing that the site's search can find. */
export interface SearchRecord {
  /** The heading that the result is listed under, such as "Recipes". */
  group: string;
  title: string;
  /** Other names, such as its label in a menu. They count as its title does. */
  aliases?: string[];
  /** It is a stretch of a longer text. Its title only says where, and is not searched. @default false */
  isPassage?: boolean;
  /** Where the thing is, shown beside its title and not searched, such as "Faith and Religion". */
  context?: string;
  /** Plain text that is searched, and quoted around the match. */
  text?: string;
  href: string;
  /** A parameter of the address's fragment that is given the matched words, as in `#page=3&search=giant`. */
  matchParameter?: string;
  /** The same text in another form, such as a page of a PDF. It is offered under the result. */
  alternative?: { label: string; href: string; matchParameter?: string };
}
