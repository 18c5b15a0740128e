import { smallCapitals, token } from '@site/primitives';
import { css, styled } from 'styled-components';

/** Type under 16 px makes an iPhone zoom in. */
export const fieldLook = css`
  box-sizing: border-box;
  width: 100%;
  min-width: 0;
  height: 38px;
  padding: 0 10px;
  border: 1px solid #857c6f;
  border-radius: 8px;
  background: #ffffff;
  color: ${token('ink')};
  font: 400 16px/1.2 ${token('font-body')};
  letter-spacing: normal;
  text-overflow: ellipsis;
  text-transform: none;
  @media (pointer: coarse) {
    height: 44px;
  }
`;

/** A label above the input or select that it holds. */
export const Field = styled.label`
  display: grid;
  gap: 4px;
  min-width: 0;
  ${smallCapitals}
  input,
  select {
    ${fieldLook}
  }
`;

/** A pill around a checkbox or radio button, which covers it unseen. */
export const Chip = styled.label`
  position: relative;
  display: flex;
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  span {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    min-height: 30px;
    padding: 0 11px;
    border: 1px solid ${token('line')};
    border-radius: 999px;
    background: ${token('paper')};
    font-size: 14px;
    white-space: nowrap;
    @media (pointer: coarse) {
      min-height: 40px;
    }
  }
  input:hover + span {
    border-color: ${token('accent')};
  }
  input:disabled {
    cursor: default;
  }
  input:disabled + span {
    border-color: ${token('line')};
    opacity: 0.45;
  }
  input:checked + span {
    border-color: ${token('accent')};
    background: ${token('accent')};
    color: ${token('on-accent')};
    @media (forced-colors: active) {
      border: 3px solid Highlight;
    }
  }
  input:focus-visible + span {
    outline: 2px solid ${token('accent')};
    outline-offset: 2px;
  }
`;

export const ChipGroup = styled.fieldset`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
  legend {
    margin-bottom: 4px;
    padding: 0;
    ${smallCapitals}
  }
`;
