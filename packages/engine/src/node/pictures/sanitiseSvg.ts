import { decodeText } from '@site/primitives/core';
import { once } from '../once';

// Loaded on first use, as it takes a second and most builds find its work in the cache.
const openPurifier = once(async () => {
  const [{ JSDOM }, { default: createPurifier }] = await Promise.all([import('jsdom'), import('dompurify')]);
  const { window } = new JSDOM('');
  return { window, purifier: createPurifier(window) };
});

/** A drawing with no script, comment or embedded page. One that is opened by itself could run them. */
export async function sanitiseSvg(bytes: Uint8Array): Promise<string> {
  const { window, purifier } = await openPurifier();
  const drawing = new window.DOMParser().parseFromString(decodeText(bytes), 'image/svg+xml').documentElement;
  purifier.sanitize(drawing, {
    IN_PLACE: true,
    USE_PROFILES: { svg: true, svgFilters: true },
    ADD_TAGS: ['use'],
    ADD_ATTR: ['dominant-baseline', 'pathLength'],
    FORBID_TAGS: ['metadata'],
    KEEP_CONTENT: false,
    SANITIZE_DOM: false,
  });
  return new window.XMLSerializer().serializeToString(drawing);
}
