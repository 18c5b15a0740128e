import { Icon, Link, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { scaleToQuery } from '../../core/browse/scaleQuery';
import { listRecipe, type ListedRecipe } from '../../stores/shopping';
import { ICONS } from '../common/icons';
import { ServingsStepper } from '../common/ServingsStepper';
import { IconButton, PlainList } from '../common/styles';

const Row = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 2px 8px;
  padding: 8px 0 12px;
  border-top: 1px solid ${token('line')};
  font-size: 14px;
  a {
    color: ${token('accent')};
    font: 600 1.05rem/1.4 ${token('font-display')};
  }
  a:not(:hover) {
    text-decoration: none;
  }
`;

interface ListedRecipesProps {
  recipes: ListedRecipe[];
  onRemove: (recipe: ListedRecipe) => void;
}

export function ListedRecipes({ recipes, onRemove }: ListedRecipesProps): ReactElement {
  return (
    <PlainList>
      {recipes.map((recipe) => (
        <Row key={recipe.href}>
          <Link href={`${recipe.href}?${scaleToQuery(recipe.factor)}`.replace(/\?$/, '')}>
            {recipe.title}
          </Link>
          <IconButton
            data-variant="quiet"
            aria-label={`Remove ${recipe.title}`}
            onClick={() => onRemove(recipe)}
          >
            <Icon path={ICONS.close} />
          </IconButton>
          <ServingsStepper
            recipe={recipe}
            factor={recipe.factor}
            onFactorChange={(factor) => listRecipe({ ...recipe, factor })}
          />
        </Row>
      ))}
    </PlainList>
  );
}
