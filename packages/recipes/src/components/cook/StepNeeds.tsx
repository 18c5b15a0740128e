import { smallCapitals, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { adjustIngredient } from '../../core/amounts/adjust';
import { readAmounts } from '../../core/amounts/readAmounts';
import type { Need } from '../../core/foods/stepNeeds';
import { allIngredients } from '../../core/recipe';
import { PlainList } from '../common/styles';
import { useOpenRecipe } from '../recipe/context';
import { IngredientText } from '../recipe/IngredientText';

const Panel = styled.div`
  padding: 14px 16px 8px;
  border-radius: ${token('radius')};
  background: ${token('tint')};
  h4 {
    margin: 0;
    ${smallCapitals}
  }
  ul + h4 {
    margin-top: 12px;
  }
  li {
    padding: 0.35em 0;
    line-height: 1.3;
  }
  li + li {
    border-top: 1px solid ${token('line')};
  }
  em,
  [data-earlier] {
    color: ${token('muted')};
    font-size: 0.85em;
  }
`;

/** The amounts that a step calls for. */
export function StepNeeds({ needs }: { needs: Need[] }): ReactElement | null {
  const { recipe, adjustment } = useOpenRecipe();
  if (needs.length === 0) return null;
  const lines = allIngredients(recipe);
  const fresh = needs.filter(({ share }) => share !== 'again');
  const earlier = needs.filter(({ share }) => share === 'again');

  function item({ index, share }: Need): ReactElement {
    const line = lines[index] ?? '';
    const [amount] = readAmounts(line).amounts;
    const isPart = typeof share === 'number' && share < 0.999 && !!amount;
    const adjusted = adjustIngredient({ text: line }, adjustment).text;
    const [whole] = readAmounts(adjusted).amounts;
    return (
      <li key={index}>
        {share === 'some' && amount && <em>Part of </em>}
        <IngredientText line={line} share={isPart ? share : 1} />
        {isPart && whole && <em> (of {adjusted.slice(whole.start, whole.end)} in all)</em>}
      </li>
    );
  }

  return (
    <Panel>
      {fresh.length > 0 && (
        <>
          <h4>For this step</h4>
          <PlainList>{fresh.map(item)}</PlainList>
        </>
      )}
      {earlier.length > 0 && (
        <>
          <h4>From earlier steps</h4>
          <PlainList data-earlier>{earlier.map(item)}</PlainList>
        </>
      )}
    </Panel>
  );
}
