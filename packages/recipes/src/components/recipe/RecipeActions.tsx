import { Button, dropSecondTap, Icon, PHONE, useLoaded } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { LinkedRecipe } from '../../core/shopping/list';
import { ICONS } from '../common/icons';
import { Hint, Toolbar } from '../common/styles';
import { PlanButton, Planning } from '../plan/Planning';
import { AddToList } from './AddToList';
import { useOpenRecipe } from './context';

const loadCookMode = (): Promise<typeof import('../cook/CookMode')> =>
  withChunkTimeout(import('../cook/CookMode'));

const Actions = styled(Toolbar)`
  margin-top: 4px;
  font-size: 15px;
  ${PHONE} {
    > button {
      flex: 1 0 auto;
    }
    > button[aria-haspopup] {
      width: 100%;
    }
  }
`;

interface RecipeActionsProps {
  hasCookMode: boolean;
  hasShoppingList: boolean;
  mealPlanHref?: string;
  linked?: LinkedRecipe[];
  isCooking: boolean;
  onCookingChange: (isCooking: boolean) => void;
}

export function RecipeActions(props: RecipeActionsProps): ReactElement {
  const { hasCookMode, hasShoppingList, mealPlanHref, linked, isCooking, onCookingChange } = props;
  const { recipe, href, adjustment } = useOpenRecipe();
  const [isWanted, setWanted] = useState(false);
  const { value, hasFailed } = useLoaded(isWanted || isCooking ? loadCookMode : undefined);
  return (
    <Planning href={mealPlanHref}>
      <Actions data-needs-script>
        {hasCookMode && (
          <Button
            data-variant="solid"
            aria-haspopup="dialog"
            onPointerEnter={() => setWanted(true)}
            onFocus={() => setWanted(true)}
            onClick={(event) => {
              dropSecondTap(event);
              if (!isCooking) onCookingChange(true);
            }}
          >
            <Icon path={ICONS.pot} />
            Cook mode
          </Button>
        )}
        {hasShoppingList && <AddToList linked={linked} />}
        <PlanButton dish={{ ...recipe, href }} scale={adjustment.factor} />
        <Button onClick={() => print()}>
          <Icon path={ICONS.print} />
          Print
        </Button>
      </Actions>
      {isCooking && hasFailed && (
        <Toolbar role="alert">
          <Hint>Cook mode could not be loaded. Check your connection.</Hint>
          {/* A browser remembers that a script failed until the page is loaded again. */}
          <Button onClick={() => location.reload()}>Retry</Button>
        </Toolbar>
      )}
      {isCooking && value && <value.CookMode onClose={() => onCookingChange(false)} />}
    </Planning>
  );
}
