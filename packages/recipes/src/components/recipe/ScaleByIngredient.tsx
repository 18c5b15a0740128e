import { token, useLoaded } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Hint } from '../common/styles';
import type { WhatIHaveProps } from './WhatIHave';

const loadFields = (): Promise<typeof import('./WhatIHave')> => withChunkTimeout(import('./WhatIHave'));

const Details = styled.details`
  summary {
    padding: 3px 0;
    color: ${token('accent')};
    font-weight: 600;
    cursor: pointer;
    @media (pointer: coarse) {
      padding: 8px 0;
    }
  }
  > div {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
    align-items: end;
    gap: 8px;
    margin-top: 6px;
  }
`;

/** Reading every ingredient is slow on a phone, so it and its code wait until this is opened. */
export function ScaleByIngredient({ onFactorChange }: WhatIHaveProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { value, hasFailed } = useLoaded(isOpen ? loadFields : undefined);
  return (
    <Details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Scale by what you have</summary>
      {isOpen && value && <value.WhatIHave onFactorChange={onFactorChange} />}
      {hasFailed && (
        <Hint role="alert">This could not be loaded. Check your connection, and reload the page.</Hint>
      )}
    </Details>
  );
}
