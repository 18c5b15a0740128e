import { Button, buttonLook, dropSecondTap, Icon, Link, PHONE } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { RecipeFilters } from '../../core/browse/filters';
import { withWeekListed, type Plan, type PlannedWeek } from '../../core/plan/plan';
import { shoppingStore } from '../../stores/shopping';
import { ICONS } from '../common/icons';
import { NotLoaded } from '../common/NotLoaded';
import { Toolbar } from '../common/styles';
import type { Changes } from '../common/useChanges';
import type { Cookbook } from './cookbook';

const ListLink = styled(Link)`
  ${buttonLook}
`;

const Row = styled(Toolbar)`
  ${PHONE} {
    width: 100%;
    > * {
      flex: 1 0 auto;
    }
    > :is(a, button) {
      padding-inline: 0.5em;
    }
  }
`;

interface PlanActionsProps {
  week: PlannedWeek;
  /** Whether every recipe of the week has been read. */
  isComplete: boolean;
  filters: RecipeFilters;
  cookbook: Cookbook;
  changes: Changes<Plan>;
  shoppingListHref?: string;
}

/** The two things that a week is for: filling it, and shopping for it. */
export function PlanActions(props: PlanActionsProps): ReactElement {
  const { week, isComplete, filters, cookbook, changes, shoppingListHref } = props;
  const [filling, setFilling] = useState<'busy' | 'failed'>();
  const canShop = isComplete && week.meals.some(({ href, isLeftovers }) => href && !isLeftovers);

  async function fill(): Promise<void> {
    setFilling('busy');
    try {
      const { fillDays } = await withChunkTimeout(import('./fillDays'));
      await fillDays(week.days, filters, cookbook, changes);
      setFilling(undefined);
    } catch {
      setFilling('failed');
    }
  }

  const label = (
    <>
      <Icon path={ICONS.basket} />
      Make shopping list
    </>
  );
  return (
    <Row>
      <Button
        aria-disabled={filling === 'busy'}
        onClick={(event) => {
          dropSecondTap(event);
          if (filling !== 'busy') void fill();
        }}
      >
        Fill empty days
      </Button>
      {shoppingListHref &&
        (canShop ? (
          <ListLink
            href={shoppingListHref}
            data-variant="solid"
            onClick={(event) => {
              dropSecondTap(event);
              shoppingStore.set(withWeekListed(shoppingStore.get(), week));
            }}
          >
            {label}
          </ListLink>
        ) : (
          <Button data-variant="solid" disabled>
            {label}
          </Button>
        ))}
      {filling === 'failed' && <NotLoaded what="The recipes" />}
    </Row>
  );
}
