/** What the shell knows of a page, whatever its screen. */
export interface PageFacts {
  /** From the site's root, not encoded: `/Magic/Modern/Titan's Nest`. */
  path: string;
  /** For the tab, before the site's title. Home has none. */
  title?: string;
  description: string;
  /** Names the accent colour that the page wears. */
  hobby?: string;
  /** The path of the page that this one is a dialog over. Moving between them keeps scroll and focus. */
  overlayOf?: string;
  /** The screen takes the whole content area, with no margins, at exactly the window's height. */
  fillsWindow?: boolean;
}
