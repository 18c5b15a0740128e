import { RecipePage, type RecipePageProps } from '@site/recipes';
import { scaleFromQuery, scaleToQuery } from '@site/recipes/core';
import type { ReactElement } from 'react';
import { SiteLink } from '../../navigation/SiteLink';
import { useUrlQuery } from '../../navigation/useUrlQuery';

type Props = Omit<RecipePageProps, 'scale' | 'onScaleChange' | 'linkComponent'>;

export default function RecipeScreen(props: Props): ReactElement {
  const [query, setQuery] = useUrlQuery();
  return (
    <RecipePage
      {...props}
      scale={scaleFromQuery(query)}
      onScaleChange={(scale) => setQuery(scaleToQuery(scale))}
      linkComponent={SiteLink}
    />
  );
}
