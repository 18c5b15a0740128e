import { RecipePage, type RecipePageProps } from '@site/recipes';
import { scaleFromQuery, scaleToQuery } from '@site/recipes/core';
import { memo, useCallback, type ReactElement } from 'react';
import { SiteLink } from '../../navigation/SiteLink';
import { useUrlQuery } from '../../navigation/useUrlQuery';

type Props = Omit<RecipePageProps, 'scale' | 'onScaleChange' | 'linkComponent'>;

// The query is read once the page has hydrated. With no scale in it, nothing need render again.
const Page = memo(RecipePage);

export default function RecipeScreen(props: Props): ReactElement {
  const [query, setQuery] = useUrlQuery();
  const setScale = useCallback((scale: number) => setQuery(scaleToQuery(scale)), [setQuery]);
  return <Page {...props} scale={scaleFromQuery(query)} onScaleChange={setScale} linkComponent={SiteLink} />;
}
