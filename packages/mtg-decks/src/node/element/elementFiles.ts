import type { SiteBuilder } from '@site/primitives/node';

/** The folder, beside the element's script, that holds the rest of its files. */
export const ELEMENT_FOLDER = 'mtg-deck';

/** Each file's text, by its path from the script's folder. */
export type ElementFiles = Record<string, string>;

/** `#elementFiles` is one of these: the source has to be bundled, and a built package has the files ready. */
export type GetElementFiles = (scriptName: string, cached: SiteBuilder['cached']) => Promise<ElementFiles>;
