import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { adjustIngredient } from '../../core/amounts/adjust';
import { readAmounts } from '../../core/amounts/readAmounts';
import { formatted } from '../../core/recipe';
import { useOpenRecipe } from './context';
import { Formatted } from './Formatted';

const Warning = styled.em`
  color: ${token('danger')};
`;

/** An ingredient at the chosen scale and measures. `share` is the part of it that one step takes. */
export function IngredientText({ line, share = 1 }: { line: string; share?: number }): ReactElement {
  const { recipe, adjustment } = useOpenRecipe();
  const factor = adjustment.factor * share;
  return (
    <>
      <Formatted content={adjustIngredient(formatted(recipe, line), { ...adjustment, factor })} />
      {factor !== 1 && readAmounts(line).doubtful && (
        <>
          {' '}
          <Warning>(not scaled)</Warning>
        </>
      )}
    </>
  );
}
