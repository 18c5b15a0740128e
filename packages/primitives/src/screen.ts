import type { ComponentType } from 'react';
import type { LinkComponent } from './components/Link';
import type { Part } from './core/part';

/** What the site does for a screen, so that no package knows the router. It changes with the address. */
export interface Host {
  Link: LinkComponent;
  /** Empty until the page has hydrated. */
  query: URLSearchParams;
  /** Changes the address in place: it adds no history and scrolls nothing. */
  setQuery: (query: URLSearchParams) => void;
  /** Decoded by the screen. It has no `#`, and behaves as `query` does. */
  hash: string;
  setHash: (hash: string) => void;
  /** Differs for every step of navigation, even to the same address. Back and a reload bring it back. */
  navigationKey: string;
  /** What `goTo` was given for this step of the history. */
  state: unknown;
  goTo: (href: string, options?: { state?: unknown; replace?: boolean }) => void;
  goBack: (steps?: number) => void;
  /** Draws another section's screen inside this one. */
  Part: ComponentType<Part>;
  /** A button that keeps the PDF at `href` for use with no network. */
  SaveOffline: ComponentType<{ href: string }>;
}

/** A screen's props: the page's data, and the host. */
export type Hosted<Props> = Props & { host: Host };

/** Lazy screens by name. Each is the default export of a file of that name, by which the build finds its chunk. */
export type Screens = Record<string, () => Promise<{ default: ComponentType<never> }>>;
