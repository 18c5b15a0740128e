import { Button, dropSecondTap, token, useLoaded, useStore } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import {
  withMove,
  withoutRecipe,
  withoutStrayTicks,
  withoutTyped,
  withTick,
} from '../../core/shopping/changes';
import { listCaveats } from '../../core/shopping/lines';
import { EMPTY_LIST, withRecipe, type Shopping } from '../../core/shopping/list';
import { listAsText, mergeItems, type ShoppingItem } from '../../core/shopping/mergeItems';
import { measuresStore } from '../../stores/measures';
import { shoppingStore } from '../../stores/shopping';
import { NotLoaded } from '../common/NotLoaded';
import { Card, Hint, screenOnly, Toolbar } from '../common/styles';
import type { Changes } from '../common/useChanges';
import { Aisles } from './Aisles';
import { ItemRow } from './ItemRow';
import { ListedRecipes } from './ListedRecipes';
import { ListTools } from './ListTools';

const loadParts = (): Promise<typeof import('./onFirstUse')> => withChunkTimeout(import('./onFirstUse'));

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 20px;
  @media screen and (min-width: 760px) {
    grid-template-columns: minmax(0, 1fr) 310px;
  }
  @media print {
    display: block;
  }
`;

const Progress = styled(Toolbar)`
  flex-wrap: nowrap;
  margin: -4px 0;
  font-size: 14px;
  white-space: nowrap;
  progress {
    flex: 0 1 200px;
    min-width: 0;
    accent-color: ${token('accent')};
  }
`;

const Caveats = styled(Hint)`
  overflow-wrap: anywhere;
  @media print {
    margin-bottom: 8pt;
  }
`;

const Sources = styled(Card)`
  fieldset {
    margin-top: 14px;
  }
  ${screenOnly}
`;

export function ListItems({ changes }: { changes: Changes<Shopping> }): ReactElement {
  const shopping = useStore(shoppingStore);
  const { recipes, extras, bought } = shopping;
  const measures = useStore(measuresStore);
  const aisles = useMemo(() => mergeItems(shopping, measures), [shopping, measures]);
  const [hidesTicked, setHidesTicked] = useState(false);
  const [openKey, setOpenKey] = useState<string>();
  const [isSharing, setSharing] = useState(false);
  const change = (update: (list: Shopping) => Shopping, message?: string): void =>
    changes.change((list) => withoutStrayTicks(update(withoutStrayTicks(list))), message);

  const hasOldTicks = shopping.oldTicks.length > 0;
  const needsParts = hasOldTicks || isSharing || !!openKey;
  const { value: parts, hasFailed } = useLoaded(needsParts ? loadParts : undefined);

  useEffect(() => {
    if (hasOldTicks && parts) shoppingStore.set(parts.withOldTicksRead(shoppingStore.get()));
  }, [hasOldTicks, parts]);

  const items = aisles.flatMap((aisle) => aisle.items);
  const toBuy = items.filter(({ isTicked }) => !isTicked).length;
  const shown = aisles
    .map((aisle) => ({ ...aisle, items: aisle.items.filter(({ isTicked }) => !hidesTicked || !isTicked) }))
    .filter((aisle) => aisle.items.length > 0);
  const text = listAsText(aisles);
  const caveats = listCaveats(recipes);

  const renderItem = (item: ShoppingItem): ReactElement => (
    <ItemRow
      key={item.key}
      item={item}
      showsRecipes={recipes.length > 1 || !!recipes[0]?.linked}
      isOpen={item.key === openKey}
      onOpenChange={(isOpen) => setOpenKey(isOpen ? item.key : undefined)}
      onToggle={() =>
        change(
          (list) => withTick(list, item, !item.isTicked),
          hidesTicked ? `Ticked ${item.text}.` : undefined,
        )
      }
    >
      {parts && item.key === openKey && (
        <parts.ItemDetails
          item={item}
          onMove={(aisle) => {
            setOpenKey(undefined);
            change((list) => withMove(list, item, aisle), `Moved ${item.text} to ${aisle}.`);
          }}
          onRemoveTyped={(typed) => {
            setOpenKey(undefined);
            change((list) => withoutTyped(list, typed), `Removed ${typed}.`);
          }}
        />
      )}
    </ItemRow>
  );

  return (
    <>
      <ListTools
        text={text}
        onMessage={changes.say}
        onShare={() => setSharing(true)}
        onClear={() => change(({ moved }) => ({ ...EMPTY_LIST, moved }), 'The list was cleared.')}
      />
      {hasFailed && <NotLoaded what="Part of the list" />}
      {items.length > 0 && (
        <Progress>
          <Hint aria-live="polite">
            {toBuy > 0 ? `${toBuy} of ${items.length} still to buy` : 'That is everything.'}
          </Hint>
          <progress aria-hidden value={items.length - toBuy} max={items.length} />
          <Button data-variant="quiet" onClick={() => setHidesTicked(!hidesTicked)}>
            {hidesTicked ? 'Show ticked' : 'Hide ticked'}
          </Button>
        </Progress>
      )}
      {caveats && <Caveats>{caveats}</Caveats>}
      <Columns>
        {shown.length > 0 ? (
          // A hidden row's place is taken by the next.
          <div
            onClick={(event) =>
              hidesTicked && event.target instanceof HTMLInputElement && dropSecondTap(event)
            }
          >
            <Aisles aisles={shown} renderItem={renderItem} />
          </div>
        ) : (
          <Card>
            <h2>{items.length > 0 ? 'All bought' : 'Nothing to buy'}</h2>
          </Card>
        )}
        {recipes.length > 0 && (
          <Sources>
            <h2>Shopping for</h2>
            <ListedRecipes
              recipes={recipes}
              onChange={(recipe) => change((list) => withRecipe(list, recipe))}
              onRemove={(recipe) => change((list) => withoutRecipe(list, recipe), `Removed ${recipe.title}.`)}
            />
          </Sources>
        )}
      </Columns>

      {parts && isSharing && (
        <parts.ShareSheet
          noun="list"
          data={{ recipes, extras, bought }}
          text={text}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}
