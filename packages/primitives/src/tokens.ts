import { defaultTheme } from './core/defaultTheme';

export type Token = keyof typeof defaultTheme;

/** A theme value for CSS, with its default, so that a component needs no shell around it. */
export function token(name: Token): string {
  return `var(--site-${name}, ${defaultTheme[name]})`;
}

/** From here up, the sidebar shows and grids have all their columns. */
export const WIDE = '@media (min-width: 900px)';
export const PHONE = '@media (max-width: 599.98px)';
