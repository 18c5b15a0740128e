import { defaultTheme, token } from '@site/primitives';
import { createGlobalStyle } from 'styled-components';
import type { Hobby } from '../core/navigation';

// Each is dark enough for small text on the grey page.
const ACCENTS: Record<Hobby, string> = { recipes: '#8a3414', magic: '#4a3a94', tabletop: '#1b5a4c' };

const properties = Object.entries(defaultTheme).map(([name, value]) => `--site-${name}: ${value};`);
const accents = Object.entries(ACCENTS).map(
  ([hobby, colour]) => `[data-hobby='${hobby}'] { --site-accent: ${colour}; }`,
);

export const Theme = createGlobalStyle`
  :root {
    ${properties.join('')}
    color-scheme: light;
    scroll-padding-top: calc(var(--site-sticky-top, 0px) + 16px);
    -webkit-text-size-adjust: 100%;
  }
  ${accents.join('')}
  body {
    margin: 0;
    background: ${token('page')};
    color: ${token('ink')};
    font: 14px/1.5 ${token('font-body')};
  }
  :where(a) {
    color: ${token('accent')};
  }
  :where(:focus-visible) {
    outline: 2px solid ${token('accent')};
    outline-offset: 2px;
  }
  :where(main, h1, h2, h3):where([tabindex='-1']) {
    outline: none;
  }
  @media print {
    body {
      background: none;
    }
  }
`;
