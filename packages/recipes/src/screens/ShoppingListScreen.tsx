import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { ShoppingList } from '../components/shopping/ShoppingList';
import { useIndexHref } from '../stores/browsing';

interface Props {
  indexHref: string;
  mealPlanHref: string;
}

export default function ShoppingListScreen({ indexHref, mealPlanHref, host }: Hosted<Props>): ReactElement {
  return (
    <ShoppingList
      indexHref={useIndexHref(indexHref)}
      mealPlanHref={mealPlanHref}
      hash={host.hash}
      onHashUsed={() => host.setHash('')}
      linkComponent={host.Link}
    />
  );
}
