/** The default theme. `@site/layout` sets each value as a `--site-*` custom property. */
export const defaultTheme = {
  page: '#dddddd',
  paper: '#fffdf8',
  tint: '#f3eee3',
  ink: '#26211c',
  muted: '#574f46',
  line: '#cfc7b8',
  accent: '#8a3414',
  'on-accent': '#ffffff',
  danger: '#9c1c1c',
  'font-body': "'Source Serif 4', Georgia, serif",
  'font-display': 'Fraunces, Georgia, serif',
  radius: '10px',
  shadow: '0 1px 2px rgb(38 33 28 / 0.12), 0 4px 14px rgb(38 33 28 / 0.08)',
  'shadow-deep':
    '0 11px 15px -7px rgb(0 0 0 / 0.2), 0 24px 38px 3px rgb(0 0 0 / 0.14), 0 9px 46px 8px rgb(0 0 0 / 0.12)',
};
