import { dropSecondTap, Icon, Link, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { formatDecimal } from '../../core/amounts/numbers';
import { scaleToQuery, withQuery } from '../../core/browse/scaleQuery';
import { nameOfDay } from '../../core/plan/days';
import { isMade } from '../../core/shopping/lines';
import { idOfListed, type LinkedRecipe, type ListedRecipe } from '../../core/shopping/list';
import { ICONS } from '../common/icons';
import { MeasuresSwitch } from '../common/MeasuresSwitch';
import { ServingsStepper } from '../common/ServingsStepper';
import { Hint, IconButton, PlainList } from '../common/styles';
import { toggled } from '../common/toggled';

const Row = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 4px 8px;
  padding: 8px 0 12px;
  border-top: 1px solid ${token('line')};
  font-size: 14px;
  overflow-wrap: anywhere;
  > :nth-child(n + 3) {
    grid-column: 1 / -1;
  }
  a {
    color: ${token('accent')};
    font: 600 1.05rem/1.4 ${token('font-display')};
  }
  a:not(:hover) {
    text-decoration: none;
  }
  label {
    display: flex;
    gap: 8px;
    padding: 6px 0;
    accent-color: ${token('accent')};
    cursor: pointer;
  }
  label input {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 1px 0 0;
  }
  small {
    display: block;
    color: ${token('muted')};
    font-size: 13px;
  }
`;

/** How much of a linked recipe is on the list, and of those within it. */
function describeLinked(linked: LinkedRecipe, line: string | undefined, factor: number): string[] {
  const times = linked.batches ? linked.batches * factor : 1;
  const own = linked.batches
    ? `${linked.title} × ${formatDecimal(times, 2)} is on the list.`
    : `One batch of ${linked.title} is assumed, as “${line}” cannot be measured against what it makes.`;
  const within = (linked.linked ?? []).filter((other) => isMade(other));
  return [own, ...within.flatMap((other) => describeLinked(other, linked.lines[other.at], times))];
}

interface ListedRecipesProps {
  recipes: ListedRecipe[];
  onChange: (recipe: ListedRecipe) => void;
  onRemove: (recipe: ListedRecipe) => void;
}

export function ListedRecipes({ recipes, onChange, onRemove }: ListedRecipesProps): ReactElement {
  return (
    <>
      <PlainList>
        {recipes.map((recipe) => {
          const { title, href, day, factor, lines, linked = [], swapped = [] } = recipe;
          return (
            <Row key={idOfListed(recipe)}>
              <div>
                {day && <small>{nameOfDay(day)}</small>}
                <Link href={withQuery(href, scaleToQuery(factor).toString())}>{title}</Link>
              </div>
              <IconButton
                data-variant="quiet"
                aria-label={`Remove ${title}`}
                onClick={(event) => {
                  dropSecondTap(event);
                  onRemove(recipe);
                }}
              >
                <Icon path={ICONS.close} />
              </IconButton>
              {lines.length === 0 ? (
                <Hint>Its ingredients are not known, so none is on the list.</Hint>
              ) : (
                <ServingsStepper
                  recipe={recipe}
                  factor={factor}
                  onFactorChange={(next) => onChange({ ...recipe, factor: next })}
                />
              )}
              {linked.map((other) => (
                <label key={other.at}>
                  <input
                    type="checkbox"
                    checked={isMade(other, swapped)}
                    onChange={() => onChange({ ...recipe, swapped: toggled(swapped, other.at) })}
                  />
                  <span>
                    Make the {other.title}{' '}
                    <small>
                      {isMade(other, swapped)
                        ? describeLinked(other, lines[other.at], factor).join(' ')
                        : 'It is on the list as something to buy.'}
                    </small>
                  </span>
                </label>
              ))}
            </Row>
          );
        })}
      </PlainList>
      <MeasuresSwitch />
    </>
  );
}
