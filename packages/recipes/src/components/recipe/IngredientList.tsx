import { Button, token } from '@site/primitives';
import { Fragment, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useProgress } from '../../stores/progress';
import { PlainList, screenOnly, SubHeading } from '../common/styles';
import { TickRow } from '../common/TickRow';
import { toggled } from '../common/toggled';
import { Blocks } from './Blocks';
import { useOpenRecipe } from './context';
import { IngredientText } from './IngredientText';

const List = styled(PlainList)`
  @media screen {
    li + li {
      border-top: 1px solid ${token('tint')};
    }
  }
  & + & {
    margin-top: 1em;
  }
`;

const Notes = styled(Blocks)`
  margin: 0.5em 0;
  color: ${token('muted')};
  font-style: italic;
`;

const UntickButton = styled(Button)`
  margin-top: 8px;
  font-size: 14px;
  ${screenOnly}
`;

export function IngredientList(): ReactElement {
  const { recipe, href, adjustment } = useOpenRecipe();
  const [{ ticked }, setProgress] = useProgress(href);
  const root = useRef<HTMLDivElement>(null);
  return (
    <div ref={root}>
      {recipe.groups.map(({ heading, ingredients, notes }, groupIndex) => (
        <Fragment key={groupIndex}>
          {heading && <SubHeading>{heading}</SubHeading>}
          <List>
            {ingredients.map((line, index) => {
              const id = `${groupIndex}.${index} ${line}`;
              return (
                <li key={id}>
                  <TickRow
                    isTicked={ticked.includes(id)}
                    onToggle={() => setProgress({ ticked: toggled(ticked, id), tickedAt: adjustment.factor })}
                  >
                    <IngredientText line={line} />
                  </TickRow>
                </li>
              );
            })}
          </List>
          {notes && <Notes blocks={notes} />}
        </Fragment>
      ))}
      {ticked.length > 0 && (
        <UntickButton
          onClick={() => {
            // This button goes, so the focus moves to the box just above it.
            [...(root.current?.querySelectorAll('input') ?? [])].at(-1)?.focus();
            setProgress({ ticked: [] });
          }}
        >
          Untick all
        </UntickButton>
      )}
    </div>
  );
}
