import { ShoppingList } from '@site/recipes';
import type { ReactElement } from 'react';
import { SiteLink } from '../../navigation/SiteLink';

export default function ShoppingListScreen({ indexHref }: { indexHref: string }): ReactElement {
  return <ShoppingList indexHref={indexHref} linkComponent={SiteLink} />;
}
