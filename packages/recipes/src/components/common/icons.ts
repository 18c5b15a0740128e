/** Path data for `Icon`. */
export const ICONS = {
  basket: 'M3 10h18l-2 10H5L3 10Zm5 0 3-6m5 6-3-6m-3 10v2m4-2v2',
  check: 'm5 12 5 5 9-10',
  clock: 'M12 21a8 8 0 1 0 0-16 8 8 0 0 0 0 16Zm0-12v4l2.5 2M10 2h4',
  close: 'm6 6 12 12M18 6 6 18',
  down: 'm6 9 6 6 6-6',
  up: 'm6 15 6-6 6 6',
  left: 'm14 6-6 6 6 6',
  right: 'm10 6 6 6-6 6',
  minus: 'M5 12h14',
  plus: 'M5 12h14M12 5v14',
  pause: 'M9 6v12m6-12v12',
  play: 'M8 5v14l11-7L8 5Z',
  pot: 'M4 11h16v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6Zm-2 0h20M9 7c0-1.5 1-1.5 1-3m4 3c0-1.5 1-1.5 1-3',
  print: 'M7 8V3h10v5M7 17H4V8h16v9h-3M7 14h10v7H7v-7Z',
  sliders: 'M4 7h16M7 12h10m-7 5h4',
  sun: 'M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm0-14v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5',
};
