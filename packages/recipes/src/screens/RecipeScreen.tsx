import type { Hosted } from '@site/primitives';
import { memo, useCallback, type ReactElement } from 'react';
import { RecipePage, type RecipePageProps } from '../components/recipe/RecipePage';
import { scaleFromQuery, scaleToQuery } from '../core/browse/scaleQuery';

type Props = Omit<RecipePageProps, 'scale' | 'onScaleChange' | 'linkComponent'>;

// The query is read once the page has hydrated. With no scale in it, nothing need render again.
const Page = memo(RecipePage);

export default function RecipeScreen({ host, ...props }: Hosted<Props>): ReactElement {
  const { query, setQuery } = host;
  const setScale = useCallback((scale: number) => setQuery(scaleToQuery(scale)), [setQuery]);
  return <Page {...props} scale={scaleFromQuery(query)} onScaleChange={setScale} linkComponent={host.Link} />;
}
