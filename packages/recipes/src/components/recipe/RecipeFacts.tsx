import { smallCapitals, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { describeYield } from '../../core/amounts/yields';
import { formatMinutes } from '../../core/durations';
import { TIME_KINDS, type Recipe } from '../../core/recipe';
import { leafGreen } from '../common/styles';
import { capitalise } from '../common/words';
import { useOpenRecipe } from './context';

export const Facts = styled.ul.attrs({ role: 'list' })`
  display: flex;
  flex-wrap: wrap;
  gap: 8px clamp(18px, 2.2vw, 30px);
  margin: 0;
  padding: 0;
  font-weight: 600;
  list-style: none;
  li {
    min-width: 0;
  }
  span {
    display: block;
    ${smallCapitals}
  }
  @media print {
    gap: 4px 20px;
    span {
      font-size: 7.5pt;
    }
  }
`;

const Labels = styled.p`
  margin: 0;
  color: ${token('muted')};
  font-size: 0.9em;
  strong {
    margin-right: 0.5em;
    padding: 0.15em 0.7em;
    border-radius: 1em;
    font-weight: 600;
    ${leafGreen}
    @media print {
      padding: 0;
      background: none;
    }
  }
`;

function describeAllergens(allergens: Recipe['allergens']): string {
  if (!allergens) return 'Allergens are not stated.';
  if (allergens.length === 0) return 'None of the 14 main allergens.';
  return `Contains ${allergens.join(', ').replace(/, (?=\w+$)/, ' and ')}.`;
}

/** A plain length of time is shortened. Anything with more to say stays as written. */
function shortTime({ text, minutes }: { text: string; minutes?: number }): string {
  return minutes && /^(?:\d+ ?(?:hours?|minutes?|mins?) ?)+$/i.test(text) ? formatMinutes(minutes) : text;
}

export function RecipeFacts(): ReactElement {
  const { recipe, adjustment } = useOpenRecipe();
  const { times, diet, allergens } = recipe;
  const facts = [
    ...describeYield(recipe, adjustment).map((line) => line.split(/ (.*)/)),
    ...TIME_KINDS.flatMap((kind) => (times[kind] ? [[capitalise(kind), shortTime(times[kind])]] : [])),
  ];
  return (
    <>
      {facts.length > 0 && (
        <Facts>
          {facts.map(([name, value]) => (
            <li key={name}>
              <span>{name}</span> {value}
            </li>
          ))}
        </Facts>
      )}
      <Labels>
        {diet && <strong>{capitalise(diet)}</strong>} {describeAllergens(allergens)}
      </Labels>
    </>
  );
}
