export const PICTURE_HOST = 'https://cards.scryfall.io';

/** Opens the connection to a host while its first request still waits for something else. */
export function preconnect(href: string): void {
  if (document.querySelector(`link[rel=preconnect][href="${href}"]`)) return;
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'preconnect', crossOrigin: '', href }),
  );
}
