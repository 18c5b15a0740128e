import { COLOURS } from '../mana/colours';
import type { ColourFilter } from './shelfSlot';

export interface GridFilter extends ColourFilter {
  card: string;
  /** Words of a deck's name. */
  name: string;
  group: string;
}

export const NO_FILTER: GridFilter = { colours: [], isExact: false, card: '', name: '', group: '' };

export function filterToQuery({ colours, isExact, card, name, group }: GridFilter): URLSearchParams {
  const parts = { plays: card, colours: colours.join(''), only: isExact ? '1' : '', name, group };
  return new URLSearchParams(Object.entries(parts).filter(([, value]) => value));
}

export function filterFromQuery(query: URLSearchParams): GridFilter {
  const read = (name: string): string => query.get(name) ?? '';
  return {
    colours: COLOURS.filter((colour) => read('colours').toUpperCase().includes(colour)),
    isExact: query.has('only'),
    card: read('plays'),
    name: read('name'),
    group: read('group'),
  };
}
