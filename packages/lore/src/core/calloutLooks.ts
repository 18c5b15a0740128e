import type { Look } from './tree';

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';

/** The colour and the icon, on a grid of 24, of each kind of callout, for pages and books alike. */
export const CALLOUT_LOOKS: Record<Look, { colour: string; icon: string }> = {
  abstract: { colour: '#17707d', icon: 'M6 3h9l4 4v14H6zM10 12h5M10 16h5' },
  info: { colour: '#2660a8', icon: `${RING}M12 11v5M12 8v.01` },
  todo: { colour: '#4a55ad', icon: 'M4 4h16v16H4zM8.5 12l2.5 2.5 4.5-5' },
  tip: { colour: '#14745c', icon: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4' },
  success: { colour: '#38751f', icon: 'm4 13 5 5L20 7' },
  question: { colour: '#856a08', icon: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.01` },
  warning: { colour: '#a8560a', icon: 'M12 3.5 2.5 20h19zM12 10v4M12 17v.01' },
  failure: { colour: '#a3343f', icon: 'm6 6 12 12M18 6 6 18' },
  danger: { colour: '#b3201b', icon: 'M14 2 5 14h6l-1 8 9-12h-6z' },
  bug: {
    colour: '#9c2f6d',
    icon: 'M8 10a4 4 0 0 1 8 0v6a4 4 0 0 1-8 0zM3 13h5m8 0h5M4 7l4 3m12-3-4 3M4 20l4-3m12 3-4-3M9 3l1 3m5-3-1 3',
  },
  example: { colour: '#6b44a6', icon: 'M9 6h11M9 12h11M9 18h11M4 6v.01M4 12v.01M4 18v.01' },
};
