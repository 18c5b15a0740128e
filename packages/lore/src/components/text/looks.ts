import { paperLook, token } from '@site/primitives';
import { styled } from 'styled-components';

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
