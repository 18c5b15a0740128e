import { createStore } from '@site/primitives';

/** Whether `/` opens the search. Speech input can set off a one-key shortcut, so it can be turned off. */
export const slashKey = createStore<boolean>({
  key: 'layout:slash-key',
  version: 1,
  initial: true,
  read: (data) => (typeof data === 'boolean' ? data : undefined),
});
