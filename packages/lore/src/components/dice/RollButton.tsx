import { token, useHydrated } from '@site/primitives';
import { useContext, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Call } from './Call';
import { RollingContext } from './Rolling';

const Chip = styled.button`
  position: relative;
  max-width: 100%;
  margin: 0;
  padding: 0.05em 0.25em;
  border: 0;
  border-radius: 0.3em;
  background: color-mix(in srgb, ${token('accent')} 10%, ${token('paper')});
  box-shadow: 0 1.5px color-mix(in srgb, ${token('accent')} 50%, ${token('paper')});
  color: ${token('accent')};
  font: inherit;
  line-height: 1.25;
  white-space: inherit;
  cursor: pointer;
  touch-action: manipulation;
  &::after {
    content: '';
    position: absolute;
    inset: -0.3em -0.4em;
  }
  th > & {
    min-width: 2.6em;
    padding: 0.4em 0.5em;
  }
  &:active,
  &[aria-busy] {
    background: ${token('accent')};
    color: ${token('on-accent')};
  }
  @media (scripting: none) {
    display: none;
  }
  @media print {
    && {
      all: unset;
    }
  }
`;

/** `text` is its words, and it is no more than those where nothing can roll. */
export function RollButton({ text, ...call }: Omit<Call, 'button'> & { text: string }): ReactNode {
  const roll = useContext(RollingContext);
  const isHydrated = useHydrated();
  if (!roll) return text;
  return (
    <>
      <Chip
        type="button"
        aria-label={`Roll ${text}${call.table ? ' on this table' : ''}`.replace(/^Roll (?=roll)/i, '')}
        onClick={({ currentTarget }) => roll({ ...call, button: currentTarget })}
        data-needs-script
      >
        {text}
      </Chip>
      {!isHydrated && <noscript>{text}</noscript>}
    </>
  );
}
