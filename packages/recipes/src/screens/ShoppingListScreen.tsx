import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { ShoppingList } from '../components/shopping/ShoppingList';
import { useIndexHref } from '../stores/browsing';

export default function ShoppingListScreen({ indexHref, host }: Hosted<{ indexHref: string }>): ReactElement {
  return <ShoppingList indexHref={useIndexHref(indexHref)} linkComponent={host.Link} />;
}
