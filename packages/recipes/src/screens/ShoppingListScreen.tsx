import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { ShoppingList } from '../components/shopping/ShoppingList';

export default function ShoppingListScreen({ indexHref, host }: Hosted<{ indexHref: string }>): ReactElement {
  return <ShoppingList indexHref={indexHref} linkComponent={host.Link} />;
}
