const LONGEST_WAIT_MS = 2500;

function firstPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    new PerformanceObserver((list) => {
      if (list.getEntriesByName('first-contentful-paint').length > 0) resolve(undefined);
    }).observe({ type: 'paint', buffered: true });
  });
}

function leadingPictures(): Promise<unknown> {
  const pictures = document.querySelectorAll<HTMLImageElement>('main img[fetchpriority=high]');
  return Promise.allSettled([...pictures].map((picture) => picture.decode()));
}

/**
 * Settles once the page and its leading pictures are on screen, so that they have the line and the
 * processor to themselves. It waits no longer if the visitor acts, or if they are slow.
 */
export function whenShownOrWanted(): Promise<unknown> {
  return new Promise((resolve) => {
    void Promise.all([firstPaint(), leadingPictures()]).then(resolve);
    for (const intent of ['pointerdown', 'keydown']) addEventListener(intent, resolve, { once: true });
    setTimeout(resolve, document.hidden ? 0 : LONGEST_WAIT_MS);
  });
}
