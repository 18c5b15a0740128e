import type { Colour } from '../../core/mana/colours';
import { coloursOfCost } from '../../core/mana/manaCost';
import type { CardText } from '../../core/precon/precon';

interface Palette {
  /** The border, at its lightest and darkest. */
  cloth: [string, string];
  /** Lines and ornament on the border. */
  trim: string;
  paper: string;
  /** The band that holds the type line, in pale lettering. */
  ribbon: string;
  /** Lettering on the border. */
  lettering: string;
}

const PALETTES: Record<Colour | 'gold' | 'artifact' | 'land' | 'colourless', Palette> = {
  W: {
    cloth: ['#f1e7cc', '#c9b88e'],
    trim: '#8f7434',
    paper: '#fffaec',
    ribbon: '#77602c',
    lettering: '#3d3014',
  },
  U: {
    cloth: ['#2a62a0', '#12284e'],
    trim: '#a9d0ee',
    paper: '#eef4f8',
    ribbon: '#1b4275',
    lettering: '#dcecf8',
  },
  B: {
    cloth: ['#463a50', '#17121c'],
    trim: '#b7a6c6',
    paper: '#ece7ec',
    ribbon: '#2d2435',
    lettering: '#e4dcec',
  },
  R: {
    cloth: ['#b23f28', '#5a1712'],
    trim: '#f6bd8c',
    paper: '#fcefe4',
    ribbon: '#83261a',
    lettering: '#fde6d2',
  },
  G: {
    cloth: ['#37784a', '#12331f'],
    trim: '#bcdc98',
    paper: '#f1f5e4',
    ribbon: '#1f5232',
    lettering: '#e4f2d0',
  },
  gold: {
    cloth: ['#dcae48', '#7d5212'],
    trim: '#fff0b8',
    paper: '#fdf4d9',
    ribbon: '#6d4710',
    lettering: '#fff4cc',
  },
  artifact: {
    cloth: ['#8794a0', '#3b454f'],
    trim: '#e6edf2',
    paper: '#f1f2f1',
    ribbon: '#414d58',
    lettering: '#f4f7fa',
  },
  land: {
    cloth: ['#86603f', '#3b2718'],
    trim: '#e8c898',
    paper: '#f7eedd',
    ribbon: '#553922',
    lettering: '#f7e6c8',
  },
  colourless: {
    cloth: ['#a59c9c', '#574f54'],
    trim: '#f3eded',
    paper: '#f6f2f0',
    ribbon: '#574f54',
    lettering: '#ffffff',
  },
};

const RIBBON_INKS: Record<Colour, string> = {
  W: '#8a6f30',
  U: '#1d4f8f',
  B: '#352a40',
  R: '#9c2e1c',
  G: '#22633a',
};

export interface FrameStyle extends Palette {
  kind: keyof typeof PALETTES;
  /** The ribbon from left to right: a gold card's colours, or those that a land makes. */
  ribbonStops: string[];
  isLegendary: boolean;
}

export function frameStyleOf({ cost = '', type = '', rules = '' }: CardText): FrameStyle {
  const isLand = /\bland\b/i.test(type);
  const colours = coloursOfCost(isLand ? (rules.match(/\bAdd [^.]*/gi) ?? []).join('') : cost);
  const uncoloured = /\bartifact\b/i.test(type) ? 'artifact' : 'colourless';
  const kind = isLand ? 'land' : colours.length > 1 ? 'gold' : (colours[0] ?? uncoloured);
  const showsColours = colours.length > (isLand ? 0 : 1);
  return {
    ...PALETTES[kind],
    kind,
    ribbonStops: showsColours ? colours.map((colour) => RIBBON_INKS[colour]) : [PALETTES[kind].ribbon],
    isLegendary: /\blegendary\b/i.test(type),
  };
}
