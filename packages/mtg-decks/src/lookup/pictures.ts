/** Scryfall allows CORS, which lets a service worker keep its pictures. A host's own server may not. */
export const crossOriginOf = (src: string): 'anonymous' | undefined =>
  /^https:\/\/[^/]+\.scryfall\.io\//.test(src) ? 'anonymous' : undefined;

export function preloadPicture(src: string | undefined): void {
  if (src) Object.assign(new Image(), { crossOrigin: crossOriginOf(src) ?? null, src });
}
