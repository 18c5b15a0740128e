import type { PictureSource } from '@site/primitives/core';
import { createContext, useContext } from 'react';
import type { Adjustment } from '../../core/amounts/adjust';
import type { Recipe } from '../../core/recipe';

/** The recipe on the page, as the cook has set it. */
export interface OpenRecipe {
  recipe: Recipe;
  href: string;
  adjustment: Adjustment;
  pictures: Record<string, PictureSource>;
}

export const OpenRecipeContext = createContext<OpenRecipe | undefined>(undefined);

export function useOpenRecipe(): OpenRecipe {
  const open = useContext(OpenRecipeContext);
  if (!open) throw new Error('This component belongs inside a RecipePage.');
  return open;
}
