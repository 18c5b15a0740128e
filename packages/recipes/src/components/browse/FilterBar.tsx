import { Button, Icon, PHONE } from '@site/primitives';
import { useId, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Choices } from '../../core/browse/choices';
import type { RecipeFilters } from '../../core/browse/filters';
import { formatMinutes } from '../../core/durations';
import { ALLERGENS } from '../../core/recipe';
import { Chip, ChipGroup, Field } from '../common/fields';
import { ICONS } from '../common/icons';
import { Card, screenOnly } from '../common/styles';
import { toggled } from '../common/toggled';
import { capitalise } from '../common/words';
import { ChoiceField } from './ChoiceField';

const Bar = styled(Card)`
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 12px;
  padding: 14px 16px 16px;
  [data-is-wide='false'] {
    flex: 2 1 110px;
  }
  [data-is-wide='true'] {
    flex: 3 1 170px;
    ${PHONE} {
      flex-basis: 100%;
    }
  }
  fieldset {
    flex-basis: 100%;
  }
  ${screenOnly}
`;

const Row = styled.div`
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: end;
  ${PHONE} {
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
  ${PHONE} {
    &[data-open='false'] {
      display: none;
    }
  }
`;

interface FilterBarProps {
  filters: RecipeFilters;
  choices: Choices;
  /** Whether a recipe would be left after a change to the filters. */
  canMatch: (change: Partial<RecipeFilters>) => boolean;
  onChange: (filters: RecipeFilters) => void;
  /** The visitor is about to type. */
  onIntent: () => void;
}

export function FilterBar(props: FilterBarProps): ReactElement {
  const { filters, choices, canMatch, onChange, onIntent } = props;
  const { text, category, course, have, diet, minutes, without } = filters;
  const { categories, courses, diets, times, allergens } = choices;
  const moreId = useId();
  const [isOpen, setOpen] = useState(false);
  const change = (part: Partial<RecipeFilters>): void => onChange({ ...filters, ...part });
  const moreCount = [have, course, diet, minutes, ...without].filter(Boolean).length;
  const categoryAt = (wanted = ''): Choices['categories'][number] | undefined =>
    categories.find(({ path }) => path.toLowerCase() === wanted.toLowerCase());

  function nameCategory(path: string): string {
    const { name = path, depth = 0, count = 0 } = categoryAt(path) ?? {};
    return `${'\u2003'.repeat(depth)}${name} (${count})`;
  }

  return (
    <Bar role="search" aria-label="Filter recipes" data-needs-script>
      <Row data-is-wide>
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
      <ChoiceField
        label="Category"
        any="All"
        isWide
        values={categories.map(({ path }) => path)}
        chosen={categoryAt(category)?.path ?? category}
        nameOf={nameCategory}
        canMatch={(path) => canMatch({ category: path })}
        onChange={(path) => change({ category: path })}
      />
      <More id={moreId} data-open={isOpen}>
        <Field data-is-wide>
          What I have in
          <input
            type="search"
            placeholder="Spinach, eggs, feta"
            value={have}
            onFocus={onIntent}
            onChange={(event) => change({ have: event.target.value })}
          />
        </Field>
        <ChoiceField
          label="Course"
          any="Any"
          values={courses}
          chosen={course}
          nameOf={capitalise}
          canMatch={(value) => canMatch({ course: value })}
          onChange={(value) => change({ course: value })}
        />
        <ChoiceField
          label="Diet"
          any="Any"
          values={diets}
          chosen={diet}
          nameOf={capitalise}
          canMatch={(value) => canMatch({ diet: value })}
          onChange={(value) => change({ diet: value })}
        />
        <ChoiceField
          label="Ready within"
          any="Any time"
          values={times}
          chosen={minutes}
          nameOf={formatMinutes}
          canMatch={(value) => canMatch({ minutes: value })}
          onChange={(value) => change({ minutes: value })}
        />
        {allergens.length + without.length > 0 && (
          <ChipGroup>
            <legend>Free from</legend>
            {ALLERGENS.filter((name) => allergens.includes(name) || without.includes(name)).map((name) => (
              <Chip key={name}>
                <input
                  type="checkbox"
                  checked={without.includes(name)}
                  disabled={!without.includes(name) && !canMatch({ without: [...without, name] })}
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
