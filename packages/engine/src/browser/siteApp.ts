import type { LinkComponent, Screens } from '@site/primitives';
import type { ComponentType } from 'react';

/** The browser's half of a site: the default export of the app's `src/app.ts`. */
export interface SiteApp {
  screens: Screens;
  /** Floats over every page. */
  Overlay?: ComponentType<{ linkComponent: LinkComponent }>;
  /** What the search dialog says before anything is typed. */
  searchHint?: string;
}
