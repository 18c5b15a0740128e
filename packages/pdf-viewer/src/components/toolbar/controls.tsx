import { Icon, token } from '@site/primitives';
import { forwardRef, type ComponentProps } from 'react';
import { css, styled } from 'styled-components';
import { ICONS, type IconName } from './icons';

export const focusRing = css`
  &:focus-visible {
    outline: 2px solid ${token('accent')};
    outline-offset: -2px;
  }
`;

/** A button with no look of its own until it is pointed at. */
export const plainButton = css`
  box-sizing: border-box;
  padding: 0;
  border: 0;
  border-radius: 8px;
  background: none;
  color: inherit;
  font: inherit;
  text-align: left;
  text-decoration: none;
  cursor: pointer;
  touch-action: manipulation;
  ${focusRing}
  @media (hover: hover) {
    &:hover {
      background: ${token('tint')};
    }
  }
  &[aria-disabled='true'] {
    background: none;
    opacity: 0.35;
    cursor: default;
  }
`;

export const fieldLook = css`
  box-sizing: border-box;
  height: calc(var(--control-size) - 4px);
  min-width: 0;
  padding: 0 10px;
  border: 1px solid color-mix(in srgb, ${token('muted')} 65%, ${token('paper')});
  border-radius: 8px;
  background: #fff;
  color: ${token('ink')};
  font: inherit;
  ${focusRing}
  @media (pointer: coarse) {
    /* Any smaller, and an iPhone zooms the page when the field is focused. */
    font-size: 16px;
  }
`;

export const Tick = styled.label`
  display: inline-flex;
  align-items: center;
  gap: 6px;
  min-height: var(--control-size);
  cursor: pointer;
  input {
    width: 16px;
    height: 16px;
    margin: 0;
    accent-color: ${token('accent')};
  }
`;

const Square = styled.button`
  ${plainButton}
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: var(--control-size);
  height: var(--control-size);
  font-size: 15px;
  &[aria-expanded='true'] {
    background: color-mix(in srgb, ${token('accent')} 14%, transparent);
    color: ${token('accent')};
  }
`;

interface IconButtonProps extends Omit<ComponentProps<'button'>, 'ref'> {
  icon: IconName;
  label: string;
}

/** When disabled it stays focusable, so that reaching the last page does not drop the focus. */
export const IconButton = forwardRef<HTMLButtonElement, IconButtonProps>(function IconButton(props, ref) {
  const { icon, label, disabled, onClick, ...rest } = props;
  return (
    <Square
      {...rest}
      ref={ref}
      type="button"
      title={label}
      aria-label={label}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
    >
      <Icon path={ICONS[icon]} />
    </Square>
  );
});
