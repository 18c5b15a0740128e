/** One thing that the site's search can find. */
export interface SearchRecord {
  /** The heading that the result is listed under, such as "Recipes". */
  group: string;
  title: string;
  /** Where the thing is, shown beside its title and not searched, such as "Faith and Religion". */
  context?: string;
  /** Plain text that is searched, and quoted around the match. */
  text?: string;
  href: string;
  /** A parameter of the address's fragment that is given the matched word, as in `#page=3&search=giant`. */
  matchParameter?: string;
}
