// A prerendered page's only script. The page is complete without the app, so on a slow line the
// app's code waits for the leading picture rather than share the line with it.

const LONGEST_WAIT_MS = 2500;

let hasStarted = false;

function loadApp(): void {
  if (hasStarted) return;
  hasStarted = true;
  const [entry, ...imports] =
    document.querySelector<HTMLElement>('[data-app]')?.dataset.app?.split(' ') ?? [];
  document.head.append(
    Object.assign(document.createElement('script'), { type: 'module', src: entry }),
    ...imports.map((href) => Object.assign(document.createElement('link'), { rel: 'modulepreload', href })),
  );
}

const leadingPicture = document.querySelector<HTMLImageElement>('main img[fetchpriority=high]');
if (!leadingPicture || leadingPicture.complete) {
  loadApp();
} else {
  for (const outcome of ['load', 'error']) leadingPicture.addEventListener(outcome, loadApp);
  for (const intent of ['pointerdown', 'keydown']) addEventListener(intent, loadApp, { once: true });
  setTimeout(loadApp, LONGEST_WAIT_MS);
}
