// A prerendered page's only script. The page is complete without the app, so it is shown first.
import { LostFileError, reloadOnceIfLost } from '../navigation/lostFiles';
import { holdEarlyClick } from './earlyClick';
import { whenShownOrWanted } from './whenShown';

function loadApp(): void {
  const [entry, ...imports] =
    document.querySelector<HTMLElement>('[data-app]')?.dataset.app?.split(' ') ?? [];
  const onerror = (): void => reloadOnceIfLost(new LostFileError());
  document.head.append(
    Object.assign(document.createElement('script'), { type: 'module', src: entry, onerror }),
    ...imports.map((href) => Object.assign(document.createElement('link'), { rel: 'modulepreload', href })),
  );
}

holdEarlyClick();
void whenShownOrWanted().then(loadApp);
