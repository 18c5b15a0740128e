import { paperLook, token } from '@site/primitives';
import { css, styled } from 'styled-components';

/** Lets text run round something that has a `data-side`, where there is room. */
export const toTheSide = css`
  @media (min-width: 600px) {
    &[data-side] {
      box-sizing: border-box;
      max-width: 46%;
    }
    &[data-side='left'] {
      float: left;
      clear: left;
      margin: 0.3em 1.5em 1em 0;
    }
    &[data-side='right'] {
      float: right;
      clear: right;
      margin: 0.3em 0 1em 1.5em;
    }
  }
`;

/** A sheet of paper with type for long reading. */
export const Paper = styled.div`
  box-sizing: border-box;
  min-width: 0;
  padding: clamp(18px, 5cqi, 56px);
  ${paperLook}
  color: ${token('ink')};
  font: clamp(16.5px, 15px + 0.35cqi, 18px) / 1.62 ${token('font-body')};
  overflow-wrap: break-word;

  p {
    margin: 0 0 1em;
    text-wrap: pretty;
  }
  strong {
    font-weight: 600;
  }
  code {
    font-size: 0.88em;
  }
  mark {
    padding: 0.05em 0.15em;
    border-radius: 0.2em;
    background: color-mix(in srgb, #f2c21b 38%, ${token('paper')});
    color: inherit;
  }
  kbd {
    padding: 0.05em 0.35em;
    border: 1px solid ${token('line')};
    border-bottom-width: 2px;
    border-radius: 0.3em;
    font-size: 0.82em;
  }
  sup,
  sub {
    line-height: 0;
  }
  [role='doc-noteref'] {
    text-decoration: none;
  }
  math[display] {
    margin: 0.6em 0;
    padding: 0.2em 0;
    overflow: auto hidden;
  }
  [id^='^'],
  [role='doc-noteref'] {
    scroll-margin-top: 5em;
  }
  [id^='^']:target {
    border-radius: 2px;
    outline: 2px solid ${token('line')};
    outline-offset: 0.3em;
  }
  section:has([data-side])::after {
    content: '';
    display: block;
    clear: both;
  }
  :where(&) a {
    color: ${token('accent')};
    text-decoration-thickness: 1px;
    text-underline-offset: 0.18em;
  }
  a[data-wiki-link]:not(:hover) {
    text-decoration-style: dotted;
  }
  @media print {
    padding: 0;
    background: none;
    box-shadow: none;
    font-size: 11pt;
  }
`;
