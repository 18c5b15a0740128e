import { token } from '@site/primitives';
import { defaultTheme } from '@site/primitives/core';
import { createGlobalStyle } from 'styled-components';
import { DEFAULT_ACCENTS } from '../core/accents';

const properties = Object.entries(defaultTheme).map(([name, value]) => `--site-${name}: ${value};`);
const accents = Object.entries(DEFAULT_ACCENTS).map(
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
