import { Button, dropSecondTap, Icon, token, useLoaded, VisuallyHidden } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { createContext, useContext, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Dish } from '../../core/plan/plan';
import { ICONS } from '../common/icons';
import { NotLoaded } from '../common/NotLoaded';
import { IconButton, screenOnly } from '../common/styles';

interface Request {
  dish: Dish;
  scale: number;
}

const PlanningContext = /* @__PURE__ */ createContext<((request: Request) => void) | undefined>(undefined);

const loadSheet = (): Promise<typeof import('./AddToPlanSheet')> =>
  withChunkTimeout(import('./AddToPlanSheet'));

const Failure = styled.div`
  position: sticky;
  bottom: 0;
  padding: 8px;
  background: ${token('paper')};
`;

/** Serves every `PlanButton` inside it with one dialog, which loads on first use. With no plan, they are hidden. */
export function Planning({ href, children }: { href?: string; children: ReactNode }): ReactElement {
  const [request, setRequest] = useState<Request>();
  const { value, hasFailed } = useLoaded(request && loadSheet);
  return (
    <PlanningContext.Provider value={href ? setRequest : undefined}>
      {children}
      {hasFailed && (
        <Failure>
          <NotLoaded what="The plan" />
        </Failure>
      )}
      {href && request && value && (
        <value.AddToPlanSheet {...request} mealPlanHref={href} onClose={() => setRequest(undefined)} />
      )}
    </PlanningContext.Provider>
  );
}

const OnCard = styled(IconButton)`
  position: absolute;
  top: 6px;
  right: 6px;
  border-radius: 50%;
  box-shadow: ${token('shadow')};
  font-size: 15px;
  ${screenOnly}
`;

interface PlanButtonProps {
  dish: Dish;
  /** @default 1 */
  scale?: number;
  /** An icon in a card's corner. @default false */
  isOnCard?: boolean;
}

export function PlanButton({ dish, scale = 1, isOnCard }: PlanButtonProps): ReactElement | undefined {
  const open = useContext(PlanningContext);
  const Look = isOnCard ? OnCard : Button;
  return (
    open && (
      <Look
        data-needs-script
        onClick={(event) => {
          dropSecondTap(event);
          open({ dish, scale });
        }}
      >
        <Icon path={ICONS.calendarPlus} />
        {isOnCard ? <VisuallyHidden>Add to plan: {dish.title}</VisuallyHidden> : 'Add to plan'}
      </Look>
    )
  );
}
