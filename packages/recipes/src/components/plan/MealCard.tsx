import { Button, dropSecondTap, Icon, Link, token, VisuallyHidden } from '@site/primitives';
import type { PictureSource } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { scaleToQuery, withQuery } from '../../core/browse/scaleQuery';
import { addDays } from '../../core/plan/days';
import { describeMeal, type Meal } from '../../core/plan/plan';
import { DishPicture } from '../common/DishPicture';
import { ICONS } from '../common/icons';
import { IconButton, leafGreen, screenOnly } from '../common/styles';
import { DAYS_ACROSS } from './layout';
import { useDragToDay } from './useDragToDay';

const Photo = styled(DishPicture)`
  width: 64px;
  aspect-ratio: 1;
  border-radius: 8px;
  ${DAYS_ACROSS} {
    width: 100%;
    aspect-ratio: 4 / 3;
  }
  ${screenOnly}
`;

const Tile = styled.li`
  position: relative;
  display: flex;
  align-items: center;
  gap: 10px;
  border-radius: 8px;
  background: ${token('paper')};
  > ${Photo} {
    flex: none;
  }
  &[data-is-leftovers='true'] img {
    opacity: 0.5;
  }
  &[data-is-carried] {
    z-index: 6;
    box-shadow: ${token('shadow-deep')};
    opacity: 0.92;
  }
  ${DAYS_ACROSS} {
    flex-direction: column;
    align-items: stretch;
    gap: 6px;
  }
  @media print {
    background: none;
  }
`;

const Words = styled.div`
  display: grid;
  flex: 1;
  justify-items: start;
  gap: 2px;
  min-width: 0;
  overflow-wrap: anywhere;
  h3 {
    margin: 0;
    font: 600 16px/1.2 ${token('font-display')};
  }
  a {
    display: block;
    padding: 3px 0;
    color: inherit;
  }
  a:not(:hover) {
    text-decoration: none;
  }
  small {
    color: ${token('danger')};
    font-size: 13px;
    line-height: 1.25;
  }
  ${DAYS_ACROSS} {
    h3 {
      font-size: 15px;
    }
  }
  @media print {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
`;

const Servings = styled(Button)`
  && {
    gap: 2px;
    min-height: 30px;
    padding: 0 6px 0 10px;
    border-radius: 15px;
    font-size: 13px;
    text-align: left;
  }
  @media (pointer: coarse) {
    && {
      min-height: 36px;
      border-radius: 18px;
    }
  }
  [data-is-leftovers='true'] & {
    border-color: transparent;
    ${leafGreen}
  }
  @media print {
    &&& {
      flex: none;
      min-height: 0;
      border: 0;
      outline: none;
      background: none;
      color: inherit;
      font-weight: 400;
    }
    svg,
    &[data-is-note='true'] {
      display: none;
    }
  }
`;

const Handle = styled(IconButton)`
  align-self: stretch;
  color: ${token('muted')};
  cursor: grab;
  touch-action: none;
  ${DAYS_ACROSS} {
    && {
      position: absolute;
      right: -4px;
      bottom: 0;
      min-width: 28px;
      min-height: 30px;
    }
    svg {
      rotate: 90deg;
    }
  }
  ${screenOnly}
`;

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

interface MealCardProps {
  meal: Meal;
  picture?: PictureSource;
  /** Its recipe is no longer on the site. */
  isGone: boolean;
  onOpen: () => void;
  onMove: (day: string) => void;
}

export function MealCard({ meal, picture, isGone, onOpen, onMove }: MealCardProps): ReactElement {
  const { id, title, href, day, factor, isLeftovers } = meal;
  const drag = useDragToDay(onMove);
  return (
    <Tile {...drag} data-is-leftovers={!!isLeftovers}>
      {href && <Photo picture={picture} alt="" sizes="(min-width: 1240px) 12vw, 86px" />}
      <Words>
        <h3>
          {href && !isGone ? (
            <Link href={withQuery(href, scaleToQuery(factor).toString())}>{title}</Link>
          ) : (
            title
          )}
        </h3>
        {isGone && <small>No longer on this site</small>}
        <Servings
          aria-haspopup="dialog"
          data-is-note={!href}
          onClick={(event) => {
            dropSecondTap(event);
            onOpen();
          }}
        >
          {describeMeal(meal) || 'Note'}
          <VisuallyHidden>: change {title}</VisuallyHidden>
          <Icon path={ICONS.down} />
        </Servings>
      </Words>
      <Handle
        data-variant="quiet"
        data-meal={id}
        aria-label={`Move ${title}`}
        title="Drag to another day, or use the arrow keys"
        onClick={(event) => {
          dropSecondTap(event);
          onOpen();
        }}
        onKeyDown={(event) => {
          const step = STEPS[event.key];
          if (!step || event.altKey || event.metaKey || event.ctrlKey) return;
          event.preventDefault();
          onMove(addDays(day, step));
        }}
      >
        <Icon path={ICONS.grip} />
      </Handle>
    </Tile>
  );
}
