import {
  Button,
  Icon,
  LinkProvider,
  PageTitle,
  token,
  useHydrated,
  useStore,
  type LinkComponent,
} from '@site/primitives';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Measures } from '../../core/amounts/convert';
import { currentTicks, listAsText, mergeItems, type AisleItems } from '../../core/shopping/mergeItems';
import { measuresStore } from '../../stores/measures';
import { shoppingStore, type Shopping } from '../../stores/shopping';
import { ICONS } from '../common/icons';
import { MeasuresSwitch } from '../common/MeasuresSwitch';
import { BackLink, Card, Hint, screenOnly, Toolbar } from '../common/styles';
import { TitleRow } from '../common/TitleRow';
import { toggled } from '../common/toggled';
import { Aisles } from './Aisles';
import { ExtraItems } from './ExtraItems';
import { ListedRecipes } from './ListedRecipes';
import { SendList } from './SendList';

export interface ShoppingListProps {
  /** @default no link */
  indexHref?: string;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 20px;
  color: ${token('ink')};
  font-family: ${token('font-body')};
  @media screen and (min-width: 760px) {
    grid-template-columns: minmax(0, 1fr) 310px;
  }
`;

const Tools = styled(Toolbar)`
  margin-bottom: 14px;
  p {
    outline: none;
  }
`;

const Sources = styled(Card)`
  fieldset {
    margin-top: 14px;
  }
  ${screenOnly}
`;

function aislesFor({ recipes, extras }: Omit<Shopping, 'ticked'>, measures?: Measures): AisleItems[] {
  return mergeItems([...recipes, { title: '', factor: 1, lines: extras }], measures);
}

const idsIn = (aisles: AisleItems[]): string[] => aisles.flatMap(({ items }) => items.map(({ id }) => id));

/** The list kept in this browser: the ingredients of the chosen recipes, added up and sorted by aisle. */
export function ShoppingList({ indexHref, linkComponent }: ShoppingListProps): ReactElement {
  const shopping = useStore(shoppingStore);
  const { recipes, extras } = shopping;
  const measures = useStore(measuresStore);
  const isHydrated = useHydrated();
  const [notice, setNotice] = useState<{ message: string; undo?: Shopping }>();
  const status = useRef<HTMLParagraphElement>(null);

  const aisles = useMemo(() => aislesFor({ recipes, extras }, measures), [recipes, extras, measures]);
  const ids = idsIn(aisles);
  const ticked = currentTicks(aisles, shopping.ticked);
  const toBuy = ids.filter((id) => !ticked.includes(id)).length;

  function change(part: Partial<Shopping>): void {
    const next = { ...shopping, ticked, ...part };
    // A tick leaves with its item, or it would mark that item as bought on the next shop.
    const kept = part.recipes || part.extras ? idsIn(aislesFor(next)) : ids;
    const isSaved = shoppingStore.set({ ...next, ticked: next.ticked.filter((id) => kept.includes(id)) });
    setNotice(
      isSaved ? undefined : { message: 'This browser will not store the list, so copy it before you leave.' },
    );
  }

  /** The button that was pressed goes, so focus moves to the news of it, beside Undo. */
  function remove(part: Partial<Shopping>, message: string): void {
    change(part);
    setNotice({ message, undo: shopping });
    status.current?.focus();
  }

  return (
    <LinkProvider linkComponent={linkComponent}>
      <div>
        <TitleRow>
          <PageTitle>Shopping List</PageTitle>
          {indexHref && (
            <BackLink href={indexHref}>
              <Icon path={ICONS.left} />
              All recipes
            </BackLink>
          )}
        </TitleRow>
        <noscript>The shopping list is kept in your browser, and needs JavaScript.</noscript>
        {isHydrated && (
          <>
            <Tools>
              {ids.length > 0 && (
                <>
                  <SendList
                    text={listAsText(aisles, ticked)}
                    onMessage={(message) => setNotice({ message })}
                  />
                  <Button onClick={() => remove(shoppingStore.initial, 'The list was cleared.')}>
                    Clear list
                  </Button>
                </>
              )}
              <Hint ref={status} role="status" tabIndex={-1}>
                {notice?.message ??
                  (ids.length > 0 &&
                    (toBuy > 0 ? `${toBuy} of ${ids.length} still to buy` : 'That is everything.'))}
              </Hint>
              {notice?.undo && (
                <Button
                  onClick={() => {
                    change(notice.undo ?? {});
                    status.current?.focus();
                  }}
                >
                  Undo
                </Button>
              )}
            </Tools>
            <Columns>
              {ids.length > 0 ? (
                <Aisles
                  aisles={aisles}
                  ticked={ticked}
                  showsRecipes={recipes.length > 1}
                  onToggle={(id) => change({ ticked: toggled(ticked, id) })}
                />
              ) : (
                <Card>
                  <h2>Nothing to buy yet</h2>
                  <Hint>
                    Open a recipe, choose how much to make and press “Add to shopping list”. Like items are
                    added up and sorted by aisle. The list stays in this browser.
                  </Hint>
                </Card>
              )}
              <Sources>
                <h2>Shopping for</h2>
                <ListedRecipes
                  recipes={recipes}
                  onRemove={(recipe) =>
                    remove({ recipes: toggled(recipes, recipe) }, `Removed ${recipe.title}.`)
                  }
                />
                <ExtraItems
                  extras={extras}
                  onAdd={(text) => change({ extras: [...extras, text] })}
                  onRemove={(index) =>
                    remove({ extras: extras.toSpliced(index, 1) }, `Removed ${extras[index]}.`)
                  }
                />
                <MeasuresSwitch />
              </Sources>
            </Columns>
          </>
        )}
      </div>
    </LinkProvider>
  );
}
