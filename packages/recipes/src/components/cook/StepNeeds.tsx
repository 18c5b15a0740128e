import { smallCapitals, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { adjustIngredient } from '../../core/amounts/adjust';
import { findMeasures } from '../../core/amounts/measures';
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
  li {
    padding: 0.35em 0;
    line-height: 1.3;
  }
  li + li {
    border-top: 1px solid ${token('line')};
  }
  small {
    display: inline-block;
    color: ${token('muted')};
    font-size: 0.85em;
    font-style: italic;
  }
`;

/** "9 tbsp", "2 x 400g" or "¾ cup + 1 tbsp", from a line that opens with its amount. */
function openingAmount(line: string): string {
  const measures = findMeasures(line);
  const last = measures.find(
    ({ end }, at) => !/^ [+x×] $/.test(line.slice(end, measures[at + 1]?.start ?? end)),
  );
  return line.slice(measures[0]?.start, last?.end);
}

/** The amounts that a step calls for. Where its share is not certain, the list's line is given "in all". */
export function StepNeeds({ needs }: { needs: Need[] }): ReactElement | null {
  const { recipe, adjustment } = useOpenRecipe();
  if (needs.length === 0) return null;

  function remark({ line, share, heading }: Need): string {
    if (share === undefined) return heading ? `in all: ${heading}` : 'in all';
    return `of ${openingAmount(adjustIngredient({ text: line }, adjustment, allIngredients(recipe)).text)} in all`;
  }

  return (
    <Panel>
      <h4>For this step</h4>
      <PlainList>
        {needs.map((need, index) => (
          <li key={index}>
            <IngredientText {...need} />
            {need.share !== 1 && (
              <>
                {' '}
                <small>({remark(need)})</small>
              </>
            )}
          </li>
        ))}
      </PlainList>
    </Panel>
  );
}
