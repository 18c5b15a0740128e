import type { Card } from '../core/cards/card';

/** Scryfall nearly always allows CORS, which lets a service worker keep its pictures. A host's own server may not. */
export const crossOriginOf = (src: string): 'anonymous' | undefined =>
  /^https:\/\/[^/]+\.scryfall\.io\//.test(src) ? 'anonymous' : undefined;

export function preloadPicture(src: string | undefined): void {
  if (src) Object.assign(new Image(), { crossOrigin: crossOriginOf(src) ?? null, src });
}

const fileNameOf = (src?: string): string | undefined => src?.split('/').pop();

/** The front's two sizes, unless `image` has been changed to another picture than the small one. */
export function srcSetOf({ image, smallImage }: Card): string | undefined {
  const isPair = image && fileNameOf(image) === fileNameOf(smallImage);
  return isPair ? `${smallImage} 146w, ${image} 488w` : undefined;
}
