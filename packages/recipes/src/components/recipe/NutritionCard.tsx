import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Nutrition } from '../../core/recipe';
import { Card, Hint } from '../common/styles';
import { useOpenRecipe } from './context';
import { Facts } from './RecipeFacts';

const Figures = styled(Facts)`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr));
  margin-bottom: 10px;
`;

export function NutritionCard({ nutrition: { per, rows, remark } }: { nutrition: Nutrition }): ReactElement {
  const { factor } = useOpenRecipe().adjustment;
  return (
    <Card>
      <h2>Nutrition</h2>
      {rows.length > 0 && (
        <Figures>
          {rows.map(({ name, amount }) => (
            <li key={name}>
              <span>{name}</span> {amount}
            </li>
          ))}
        </Figures>
      )}
      {remark && <p>{remark}</p>}
      <Hint>
        {per ? `Per ${per}, as` : 'As'} the recipe gives it{factor !== 1 && ', and not scaled'}.
      </Hint>
    </Card>
  );
}
