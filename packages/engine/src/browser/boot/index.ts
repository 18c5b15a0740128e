// A prerendered page's first script. It is tiny, so that it is listening long before the app has arrived.
import { LostFileError, reloadOnceIfLost } from '../navigation/lostFiles';
import { holdEarlyActions } from './earlyActions';

holdEarlyActions();
document.head.append(
  Object.assign(document.createElement('script'), {
    type: 'module',
    src: document.querySelector<HTMLElement>('[data-app]')?.dataset.app,
    onerror: () => reloadOnceIfLost(new LostFileError()),
  }),
);
