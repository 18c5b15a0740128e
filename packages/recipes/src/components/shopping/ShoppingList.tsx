import { LinkProvider, PageTitle, token, useHydrated, type LinkComponent } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { KitchenLinks } from '../common/KitchenLinks';
import { TitleRow } from '../common/TitleRow';
import { StoredList } from './StoredList';

export interface ShoppingListProps {
  /** @default no link */
  indexHref?: string;
  /** @default no link */
  mealPlanHref?: string;
  /** The address's fragment, without its `#`. A shared link has its list there. @default none is offered */
  hash?: string;
  /** A shared list has been accepted or declined, so its fragment can go. */
  onHashUsed?: () => void;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

const Page = styled.div`
  color: ${token('ink')};
  font-family: ${token('font-body')};
`;

/** The list kept in this browser: the ingredients of the chosen recipes, added up and sorted by aisle. */
export function ShoppingList(props: ShoppingListProps): ReactElement {
  const { indexHref, mealPlanHref, hash = '', onHashUsed, linkComponent } = props;
  return (
    <LinkProvider linkComponent={linkComponent}>
      <Page>
        <TitleRow>
          <PageTitle>Shopping List</PageTitle>
          <KitchenLinks indexHref={indexHref} mealPlanHref={mealPlanHref} />
        </TitleRow>
        <noscript>The shopping list is kept in your browser, and needs JavaScript.</noscript>
        {useHydrated() && <StoredList hash={hash} onHashUsed={() => onHashUsed?.()} />}
      </Page>
    </LinkProvider>
  );
}
