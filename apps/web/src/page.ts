import type { ComponentProps } from 'react';
import type { screens } from './screens';

export type ScreenName = keyof typeof screens;

type ScreenProps<Name extends ScreenName> = ComponentProps<
  Awaited<ReturnType<(typeof screens)[Name]>>['default']
>;

interface PageFacts {
  /** From the site's root, not encoded: `/Magic/Modern/Titan's Nest`. */
  path: string;
  /** For the tab, before the site's title. Home has none. */
  title?: string;
  description: string;
  /** Which accent colour the page wears. */
  hobby?: 'recipes' | 'magic' | 'tabletop';
  /** The path of the page that this one is a dialog over. Moving between them keeps scroll and focus. */
  overlayOf?: string;
  /** The screen takes the whole content area, with no margins, at exactly the window's height. */
  fillsWindow?: boolean;
}

/** A route: the screen that draws it and that screen's props, which travel as JSON. */
export type Page = PageFacts &
  { [Name in ScreenName]: { screen: Name; props: ScreenProps<Name> } }[ScreenName];
