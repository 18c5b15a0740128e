import {
  Link,
  LinkProvider,
  PageTitle,
  token,
  useHydrated,
  useLoaded,
  useStore,
  type LinkComponent,
} from '@site/primitives';
import { counted, withChunkTimeout } from '@site/primitives/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { NO_FILTERS, type RecipeFilters } from '../../core/browse/filters';
import { addDays, nameOfDay, weekFrom } from '../../core/plan/days';
import {
  factorFor,
  mealInWords,
  newMeal,
  refreshed,
  undoPlanChange,
  withMeal,
  type Meal,
} from '../../core/plan/plan';
import { planStore } from '../../stores/plan';
import { KitchenLinks } from '../common/KitchenLinks';
import { NotLoaded } from '../common/NotLoaded';
import { Hint, screenOnly } from '../common/styles';
import { TitleRow } from '../common/TitleRow';
import { useChanges } from '../common/useChanges';
import { useOwnOrGiven } from '../common/useOwnOrGiven';
import { usePlannedRecipes, type Cookbook } from './cookbook';
import { describeFilters } from './describeFilters';
import { MealCard } from './MealCard';
import { PlanActions } from './PlanActions';
import { useToday } from './useToday';
import { Week } from './Week';
import { WeekPicker } from './WeekPicker';
import { WeekTools } from './WeekTools';

export interface MealPlanProps {
  cookbook: Cookbook;
  /** The first of the seven days, such as `2026-03-29`. Empty is today. @default the plan keeps its own */
  from?: string;
  onFromChange?: (from: string) => void;
  /** What empty days are filled from. @default every recipe */
  filters?: RecipeFilters;
  /** The address's fragment, without its `#`. A shared link has its week there. @default none is offered */
  hash?: string;
  /** A shared week has been accepted or declined, so its fragment can go. */
  onHashUsed?: () => void;
  /** @default no link */
  indexHref?: string;
  /** @default no shopping list */
  shoppingListHref?: string;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

const loadSheets = (): Promise<typeof import('./sheets')> => withChunkTimeout(import('./sheets'));

const Page = styled.div`
  color: ${token('ink')};
  font-family: ${token('font-body')};
`;

const Controls = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 10px 24px;
  font-size: 15px;
`;

const Source = styled(Hint)`
  margin: 8px 0 12px;
  overflow-wrap: anywhere;
  a {
    color: ${token('accent')};
  }
  ${screenOnly}
`;

type Open = { kind: 'picker'; day: string } | { kind: 'meal'; meal: Meal } | { kind: 'share' };

function OpenPlan(props: MealPlanProps): ReactElement {
  const { cookbook, filters = NO_FILTERS, hash = '', onHashUsed, indexHref, shoppingListHref } = props;
  const today = useToday();
  const [chosenFrom, setChosenFrom] = useOwnOrGiven(props.from, props.onFromChange, '');
  const from = chosenFrom || today;
  const setFrom = (day: string): void => setChosenFrom(day === today ? '' : day);
  const days = weekFrom(from);

  const plan = useStore(planStore);
  const stored = days.flatMap((day) => plan.meals.filter((meal) => meal.day === day));
  const { recipes, isComplete, hasFailed, retry } = usePlannedRecipes(stored, cookbook);
  const meals = stored.map((meal) => {
    const recipe = recipes.get(meal.href ?? '');
    return recipe ? refreshed(meal, recipe) : meal;
  });
  const changes = useChanges(
    planStore,
    undoPlanChange,
    'This browser will not store the plan, so print or share it before you leave.',
  );
  const { change } = changes;

  const [open, setOpen] = useState<Open>();
  const loaded = useLoaded(open || hash.startsWith('plan=') ? loadSheets : undefined);
  const sheets = loaded.value;
  const close = (): void => setOpen(undefined);

  // A meal that changes day is drawn afresh, and focus has to follow it there.
  const movedId = useRef<string>(undefined);
  useEffect(() => {
    const handle =
      !open && movedId.current && document.querySelector<HTMLElement>(`[data-meal="${movedId.current}"]`);
    if (!handle) return;
    handle.focus();
    movedId.current = undefined;
  });

  function move(meal: Meal, day: string): void {
    if (day === meal.day) return;
    movedId.current = meal.id;
    change((now) => withMeal(now, { ...meal, day }), `Moved ${meal.title} to ${nameOfDay(day)}.`);
    // The arrow keys carry a meal past the end of the week, which then moves along with it.
    if (!open && !days.includes(day)) setFrom(addDays(from, day < from ? -1 : 1));
  }

  function accept(shared: Meal[]): void {
    change((now) => shared.reduce(withMeal, now), `Added ${counted(shared.length, 'meal')} to your plan.`);
    if (shared[0] && shared.some(({ day }) => !days.includes(day))) setFrom(shared[0].day);
  }

  const filtered = describeFilters(filters);
  const openMeal = open?.kind === 'meal' && (meals.find(({ id }) => id === open.meal.id) ?? open.meal);
  return (
    <>
      {sheets && <sheets.ReceivedPlan hash={hash} onAccept={accept} onDone={() => onHashUsed?.()} />}
      <Controls>
        <WeekPicker from={from} today={today} onChange={setFrom} />
        <PlanActions
          week={{ days, today, meals, find: (href) => recipes.get(href) }}
          {...{ isComplete, filters, cookbook, changes, shoppingListHref }}
        />
      </Controls>
      <Source>
        Fills from {filtered ? `your filter: ${filtered}` : 'all the recipes'}.{' '}
        {indexHref && <Link href={indexHref}>{filtered ? 'Change the filter' : 'Choose a filter'}</Link>}
      </Source>
      {hasFailed && <NotLoaded what="The recipes" onRetry={retry} />}
      {loaded.hasFailed && <NotLoaded what="Part of the plan" />}
      <Week
        days={days}
        today={today}
        meals={meals}
        onAdd={(day) => setOpen({ kind: 'picker', day })}
        renderMeal={(meal) => (
          <MealCard
            key={meal.id}
            meal={meal}
            picture={recipes.get(meal.href ?? '')?.picture}
            isGone={!!meal.href && recipes.has(meal.href) && !recipes.get(meal.href)}
            onOpen={() => setOpen({ kind: 'meal', meal })}
            onMove={(day) => move(meal, day)}
          />
        )}
      />
      <WeekTools from={from} meals={meals} change={change} onShare={() => setOpen({ kind: 'share' })} />
      {changes.notice}
      {sheets && open?.kind === 'picker' && (
        <sheets.RecipePicker
          {...{ cookbook, filters }}
          day={open.day}
          onPick={(dish) =>
            change(
              (now) => withMeal(now, newMeal(dish, open.day, factorFor(dish, now.people))),
              `Added ${dish.title}.`,
            )
          }
          onClose={close}
        />
      )}
      {sheets && openMeal && (
        <sheets.MealSheet
          meal={openMeal}
          from={from}
          change={change}
          onMove={(day) => move(openMeal, day)}
          onClose={close}
        />
      )}
      {sheets && open?.kind === 'share' && (
        <sheets.ShareSheet
          noun="plan"
          data={{ meals }}
          text={meals.map(mealInWords).join('\n')}
          onClose={close}
        />
      )}
    </>
  );
}

/** Seven days of meals, kept in this browser, from which one press makes the shopping list. */
export function MealPlan(props: MealPlanProps): ReactElement {
  const { indexHref, shoppingListHref, linkComponent } = props;
  return (
    <LinkProvider linkComponent={linkComponent}>
      <Page>
        <TitleRow>
          <PageTitle>Meal Plan</PageTitle>
          <KitchenLinks indexHref={indexHref} shoppingListHref={shoppingListHref} />
        </TitleRow>
        <noscript>The meal plan is kept in your browser, and needs JavaScript.</noscript>
        {useHydrated() && <OpenPlan {...props} />}
      </Page>
    </LinkProvider>
  );
}
