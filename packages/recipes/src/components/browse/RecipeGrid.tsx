import { WIDE } from '@site/primitives';
import { memo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Found } from '../../core/browse/findRecipes';
import { PlainList } from '../common/styles';
import { RecipeCard } from './RecipeCard';

const COLUMNS = 6;

const Grid = styled(PlainList)`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
  @media (min-width: 600px) {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  ${WIDE} {
    grid-template-columns: repeat(${COLUMNS}, minmax(0, 1fr));
    gap: clamp(8px, 1vw, 18px);
  }
  /* A card far from the screen is not laid out, and fetches no picture. */
  @media screen {
    > :nth-child(n + ${COLUMNS + 1}) {
      content-visibility: auto;
      contain-intrinsic-height: auto 260px;
    }
  }
`;

const Card = memo(RecipeCard);

interface RecipeGridProps {
  found: Found[];
}

export const RecipeGrid = memo(function RecipeGrid({ found }: RecipeGridProps): ReactElement {
  return (
    <Grid>
      {found.map(({ recipe, pantry }, index) => (
        <Card
          key={recipe.href}
          recipe={recipe}
          pantry={pantry?.have.length ? pantry : undefined}
          isEager={index < COLUMNS}
        />
      ))}
    </Grid>
  );
});
