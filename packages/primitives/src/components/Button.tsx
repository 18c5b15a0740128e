import { css, styled } from 'styled-components';
import { token } from '../tokens';

/** The look of a button, for links too. `data-variant` is `solid` or `quiet`; unset, it is outlined. */
export const buttonLook = css`
  box-sizing: border-box;
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.45em;
  min-height: 36px;
  padding: 0.3em 0.95em;
  border: 1px solid ${token('line')};
  border-radius: 8px;
  background: ${token('paper')};
  color: ${token('accent')};
  font: 600 1em/1.2 ${token('font-body')};
  text-decoration: none;
  cursor: pointer;

  &:hover {
    border-color: ${token('accent')};
  }
  &[data-variant='quiet'] {
    border-color: transparent;
    background: none;
  }
  &[data-variant='quiet']:hover {
    background: ${token('tint')};
  }
  &&[data-variant='solid'],
  &&[aria-pressed='true'] {
    border-color: ${token('accent')};
    background: ${token('accent')};
    color: ${token('on-accent')};
  }
  &:focus-visible {
    outline: 2px solid ${token('accent')};
    outline-offset: 2px;
  }
  &:disabled,
  &[aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  @media (pointer: coarse) {
    min-height: 44px;
  }
`;

export const Button = styled.button.attrs(({ type = 'button' }) => ({ type }))`
  ${buttonLook}
`;
