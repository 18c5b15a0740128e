import { coloursIn, MANA_NAMES, type Colour } from './colours';

const SYMBOL = /\{([^{}]{1,12})\}/g;

const SYMBOL_NAMES: Record<string, string> = {
  ...MANA_NAMES,
  S: 'snow',
  T: 'tap',
  Q: 'untap',
  E: 'energy',
  P: '2 life',
};

/** Text with its symbols picked out: even places hold text, and odd places a symbol with no braces. */
export function splitAtSymbols(text: string): string[] {
  return text.split(SYMBOL);
}

/** `{2}{W/U}` gives `['2', 'W/U']`. */
export function symbolsIn(cost: string): string[] {
  return splitAtSymbols(cost).filter((_, index) => index % 2 === 1);
}

function valueOfSymbol(symbol: string): number {
  if (/^[XYZ]$/.test(symbol)) return 0;
  if (/^(H.|½)$/.test(symbol)) return 0.5;
  return /^\d/.test(symbol) ? parseInt(symbol, 10) : 1;
}

export function valueOfCost(cost: string): number {
  return symbolsIn(cost).reduce((total, symbol) => total + valueOfSymbol(symbol), 0);
}

export function coloursOfCost(cost: string): Colour[] {
  return coloursIn([...symbolsIn(cost).join('')]);
}

/** A symbol in words: `W/U` is "white or blue". */
export function describeSymbol(symbol: string): string {
  return symbol
    .split('/')
    .map((part) => SYMBOL_NAMES[part]?.toLowerCase() ?? part)
    .join(' or ');
}
