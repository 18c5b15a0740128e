import { buttonLook, Icon, Link, token, useStore, VisuallyHidden } from '@site/primitives';
import { counted } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { shoppingStore } from '../../stores/shopping';
import { ICONS } from './icons';
import { BackLink, Toolbar } from './styles';

const ButtonLink = styled(Link)`
  ${buttonLook}
  position: relative;
  padding-inline: 0.7em;
  white-space: nowrap;
  @media (max-width: 480px) {
    font-size: 14px;
    svg {
      display: none;
    }
  }
`;

const Badge = styled.span`
  position: absolute;
  top: -8px;
  right: -6px;
  padding: 0 6px;
  border-radius: 10px;
  background: ${token('accent')};
  color: ${token('on-accent')};
  font-size: 12px;
  line-height: 19px;
`;

interface KitchenLinksProps {
  indexHref?: string;
  mealPlanHref?: string;
  shoppingListHref?: string;
}

/** The ways between the index, the plan and the list. */
export function KitchenLinks({ indexHref, mealPlanHref, shoppingListHref }: KitchenLinksProps): ReactElement {
  const count = useStore(shoppingStore).recipes.length;
  return (
    <Toolbar>
      {indexHref && (
        <BackLink href={indexHref} style={{ marginRight: 8 }}>
          <Icon path={ICONS.left} />
          All recipes
        </BackLink>
      )}
      {mealPlanHref && (
        <ButtonLink href={mealPlanHref} data-needs-script>
          <Icon path={ICONS.calendar} />
          Meal plan
        </ButtonLink>
      )}
      {shoppingListHref && (
        <ButtonLink href={shoppingListHref} data-needs-script>
          <Icon path={ICONS.basket} />
          Shopping list
          {count > 0 && (
            <>
              <Badge aria-hidden>{count}</Badge>
              <VisuallyHidden>, {counted(count, 'recipe')}</VisuallyHidden>
            </>
          )}
        </ButtonLink>
      )}
    </Toolbar>
  );
}
