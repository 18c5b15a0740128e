import { Button, dropSecondTap, token, useLoaded } from '@site/primitives';
import { counted } from '@site/primitives/core';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { NO_FILTERS, type RecipeFilters } from '../../core/browse/filters';
import { createRecipeFinder } from '../../core/browse/findRecipes';
import { formatMinutes } from '../../core/durations';
import { nameOfDay } from '../../core/plan/days';
import type { Dish } from '../../core/plan/plan';
import { DishPicture } from '../common/DishPicture';
import { Field } from '../common/fields';
import { NotLoaded } from '../common/NotLoaded';
import { Sheet } from '../common/Sheet';
import { Hint, PlainList } from '../common/styles';
import type { Cookbook } from './cookbook';
import { describeFilters } from './describeFilters';

const MOST_SHOWN = 40;

const Results = styled(PlainList)`
  /* The dialog keeps its size, and the field its place, as the results change. */
  min-height: 60vh;
`;

const Choice = styled(Button)`
  justify-content: start;
  gap: 12px;
  width: 100%;
  padding: 5px;
  color: ${token('ink')};
  font-family: ${token('font-display')};
  text-align: left;
  > div {
    flex: none;
    width: 64px;
    border-radius: 6px;
  }
  small {
    display: block;
    color: ${token('muted')};
    font: 400 13px/1.4 ${token('font-body')};
  }
`;

interface RecipePickerProps {
  day: string;
  cookbook: Cookbook;
  /** What is offered until something is typed. */
  filters: RecipeFilters;
  onPick: (dish: Dish) => void;
  onClose: () => void;
}

export function RecipePicker({ day, cookbook, filters, onPick, onClose }: RecipePickerProps): ReactElement {
  const [typed, setTyped] = useState('');
  const text = useDeferredValue(typed.trim());
  const summaries = useLoaded(cookbook.loadSummaries);
  const keywords = useLoaded(text || filters.text || filters.have ? cookbook.loadKeywords : undefined);
  const find = useMemo(
    () => createRecipeFinder(summaries.value ?? [], keywords.value),
    [summaries.value, keywords.value],
  );
  const found = useMemo(() => {
    const isTitled = (title: string): number => Number(title.toLowerCase().includes(text.toLowerCase()));
    return find(text ? { ...NO_FILTERS, text } : filters)
      .map(({ recipe }) => recipe)
      .sort((a, b) => isTitled(b.title) - isTitled(a.title));
  }, [find, text, filters]);
  const filtered = !text && describeFilters(filters);

  return (
    <Sheet title={`Add to ${nameOfDay(day)}`} onClose={onClose}>
      {(close) => {
        const choice = (dish: Dish, content: ReactElement): ReactElement => (
          <li key={dish.href ?? ''}>
            <Choice
              data-variant="quiet"
              onClick={(event) => {
                dropSecondTap(event);
                onPick(dish);
                close();
              }}
            >
              {content}
            </Choice>
          </li>
        );
        return (
          <>
            <Field>
              Find a recipe, or write a note
              <input
                type="search"
                maxLength={100}
                value={typed}
                onChange={(event) => setTyped(event.target.value)}
              />
            </Field>
            {summaries.hasFailed && <NotLoaded what="The recipes" onRetry={summaries.retry} />}
            <Hint role="status">
              {summaries.value
                ? `${found.length > MOST_SHOWN ? `The first ${MOST_SHOWN} of ` : ''}${counted(found.length, 'recipe')}${filtered ? `: ${filtered}. Type to search them all` : ''}.`
                : !summaries.hasFailed && 'Loading the recipes…'}
            </Hint>
            <Results>
              {found.slice(0, MOST_SHOWN).map((recipe) =>
                choice(
                  recipe,
                  <>
                    <DishPicture picture={recipe.picture} alt="" sizes="64px" />
                    <span>
                      {recipe.title}{' '}
                      <small>
                        {[recipe.category, recipe.minutes && formatMinutes(recipe.minutes), recipe.diet]
                          .filter(Boolean)
                          .join(' · ')}
                      </small>
                    </span>
                  </>,
                ),
              )}
              {text && choice({ title: text }, <span>Add “{text}” as a note</span>)}
            </Results>
          </>
        );
      }}
    </Sheet>
  );
}
