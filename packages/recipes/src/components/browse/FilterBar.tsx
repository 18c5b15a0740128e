import { Button, Icon, PHONE, WIDE } from '@site/primitives';
import { useId, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Category } from '../../core/browse/categories';
import type { RecipeFilters } from '../../core/browse/filters';
import { formatMinutes } from '../../core/durations';
import { ALLERGENS, DIETS, type Allergen } from '../../core/recipe';
import { Chip, ChipGroup, Field } from '../common/fields';
import { ICONS } from '../common/icons';
import { Card, screenOnly } from '../common/styles';
import { toggled } from '../common/toggled';
import { capitalise } from '../common/words';
import { CategoryField } from './CategoryField';

const Bar = styled(Card)`
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: end;
  gap: 12px;
  padding: 14px 16px 16px;
  ${WIDE} {
    grid-template-columns: 3fr 3fr 2fr 2fr;
    &[data-has-categories='true'] {
      grid-template-columns: 3fr 3fr 3fr 2fr 2fr;
    }
  }
  ${screenOnly}
`;

const Row = styled.div`
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: end;
  ${PHONE} {
    grid-column: 1 / -1;
    gap: 8px;
  }
`;

/** A phone shows the recipes first, and the other filters on request. */
const MoreButton = styled(Button)`
  display: none;
  ${PHONE} {
    display: inline-flex;
  }
`;

const More = styled.div`
  display: contents;
  > fieldset {
    grid-column: 1 / -1;
  }
  ${PHONE} {
    > :first-child {
      grid-column: 1 / -1;
    }
    &[data-open='false'] {
      display: none;
    }
  }
`;

const TIMES = [30, 45, 60, 90, 120];

interface FilterBarProps {
  filters: RecipeFilters;
  categories: Category[];
  /** Those that some recipe contains. */
  allergens: Allergen[];
  onChange: (filters: RecipeFilters) => void;
  /** The visitor is about to type. */
  onIntent: () => void;
}

export function FilterBar(props: FilterBarProps): ReactElement {
  const { filters, categories, allergens, onChange, onIntent } = props;
  const { text, category, have, diet, minutes, without } = filters;
  const moreId = useId();
  const [isOpen, setOpen] = useState(false);
  const change = (part: Partial<RecipeFilters>): void => onChange({ ...filters, ...part });
  const moreCount = [have, diet, minutes, ...without].filter(Boolean).length;
  const times = [...new Set([...TIMES, ...(minutes ? [minutes] : [])])].sort((a, b) => a - b);

  return (
    <Bar
      role="search"
      aria-label="Filter recipes"
      data-has-categories={categories.length > 0}
      data-needs-script
    >
      <Row>
        <Field>
          Find a recipe
          <input
            type="search"
            placeholder="Dish or ingredient"
            value={text}
            onFocus={onIntent}
            onChange={(event) => change({ text: event.target.value })}
          />
        </Field>
        <MoreButton aria-expanded={isOpen} aria-controls={moreId} onClick={() => setOpen(!isOpen)}>
          <Icon path={ICONS.sliders} />
          Filters{moreCount > 0 && ` (${moreCount})`}
        </MoreButton>
      </Row>
      {categories.length > 0 && (
        <CategoryField
          categories={categories}
          chosen={category}
          onChange={(path) => change({ category: path })}
        />
      )}
      <More id={moreId} data-open={isOpen}>
        <Field>
          What I have in
          <input
            type="search"
            placeholder="Spinach, eggs, feta"
            value={have}
            onFocus={onIntent}
            onChange={(event) => change({ have: event.target.value })}
          />
        </Field>
        <Field>
          Diet
          <select
            value={diet ?? ''}
            onChange={(event) => change({ diet: DIETS.find((name) => name === event.target.value) })}
          >
            <option value="">Any</option>
            {DIETS.map((name) => (
              <option key={name} value={name}>
                {capitalise(name)}
              </option>
            ))}
          </select>
        </Field>
        <Field>
          Ready within
          <select
            value={minutes ?? ''}
            onChange={(event) => change({ minutes: Number(event.target.value) || undefined })}
          >
            <option value="">Any time</option>
            {times.map((time) => (
              <option key={time} value={time}>
                {formatMinutes(time)}
              </option>
            ))}
          </select>
        </Field>
        {allergens.length + without.length > 0 && (
          <ChipGroup>
            <legend>Free from</legend>
            {ALLERGENS.filter((name) => allergens.includes(name) || without.includes(name)).map((name) => (
              <Chip key={name}>
                <input
                  type="checkbox"
                  checked={without.includes(name)}
                  onChange={() => change({ without: toggled(without, name) })}
                />
                <span>{capitalise(name)}</span>
              </Chip>
            ))}
          </ChipGroup>
        )}
      </More>
    </Bar>
  );
}
