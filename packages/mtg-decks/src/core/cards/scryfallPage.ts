import type { Card } from './card';

/** The card's own page if it is known, or else a search for its exact name. */
export function scryfallPage({ url, name }: Card): string {
  if (url?.startsWith('https://')) return url;
  return `https://scryfall.com/search?${new URLSearchParams({ q: `!"${name.replaceAll('"', '')}"` })}`;
}
