import { token } from '@site/primitives';
import { css, styled } from 'styled-components';

/** What a component's root sets, so that it looks right on a page with no styles of its own. */
export const rootLook = css`
  color: ${token('ink')};
  font: var(--deck-font-size, 14px) / 1.4 ${token('font-body')};
  &,
  * {
    box-sizing: border-box;
  }
  *:focus-visible {
    outline: 2px solid ${token('accent')};
    outline-offset: 1px;
  }
`;

export const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 12px;
`;

/** A label around its input or select. */
export const Field = styled.label`
  display: inline-flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  max-width: 100%;
  color: ${token('muted')};
  input:not([type='checkbox']),
  select {
    flex: 1;
    min-width: 0;
    height: 36px;
    padding: 0 8px;
    border: 1px solid #8c8477;
    border-radius: 8px;
    background: ${token('paper')};
    color: ${token('ink')};
    font: inherit;
    /* A phone zooms in on a field with smaller text. */
    @media (pointer: coarse) {
      height: 44px;
      font-size: 16px;
    }
  }
  [type='checkbox'] {
    width: 20px;
    height: 20px;
    accent-color: ${token('accent')};
  }
`;

export const PlainList = styled.ul`
  margin: 0;
  padding: 0;
  list-style: none;
`;
