import { Link, paperLook, token, VisuallyHidden, WIDE } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Found } from '../../core/browse/findRecipes';
import { formatMinutes } from '../../core/durations';
import { DishPicture } from '../common/DishPicture';
import { leafGreen } from '../common/styles';
import { capitalise } from '../common/words';
import { PlanButton } from '../plan/Planning';

const Tile = styled.li`
  position: relative;
  display: flex;
  flex-direction: column;
  min-width: 0;
  overflow: hidden;
  ${paperLook}
  break-inside: avoid;
  @media (prefers-reduced-motion: no-preference) {
    img {
      transition: scale 0.25s;
    }
    &:hover img {
      scale: 1.05;
    }
  }
`;

const Words = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 3px;
  padding: 9px 7% 10px;
  h2 {
    margin: 0;
    font: 600 16px/1.2 ${token('font-display')};
    overflow-wrap: break-word;
    ${WIDE} {
      font-size: clamp(12.5px, 1.12vw, 18px);
    }
  }
  p {
    margin: 0;
    color: ${token('muted')};
    font-size: 13px;
    line-height: 1.3;
    overflow-wrap: break-word;
  }
  strong {
    color: ${token('ink')};
    font-weight: 600;
  }
  a {
    margin-top: auto;
    padding-top: 5px;
    outline: none;
    color: ${token('accent')};
    font-weight: 600;
    text-underline-offset: 3px;
  }
  a:not(:hover) {
    text-decoration: none;
  }
  /* The whole tile is the link. */
  a::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: ${token('radius')};
  }
  a:focus-visible::after {
    outline: 3px solid ${token('accent')};
    outline-offset: -3px;
  }
`;

const Facts = styled.p`
  display: flex;
  flex-wrap: wrap;
  gap: 1px 8px;
  [data-diet='vegan'] {
    padding: 0 6px;
    border-radius: 10px;
    ${leafGreen}
  }
`;

const MOST_NAMED = 3;

function describeNeeds(missing: string[]): string {
  return missing.length > MOST_NAMED
    ? `Needs ${missing.length} more.`
    : `Needs ${missing.join(', ') || 'nothing else'}.`;
}

interface RecipeCardProps extends Found {
  isEager: boolean;
}

export function RecipeCard({ recipe, pantry, isEager }: RecipeCardProps): ReactElement {
  const { title, href, picture, diet, minutes } = recipe;
  return (
    <Tile>
      <DishPicture
        picture={picture}
        alt=""
        priority={isEager ? 'high' : 'lazy'}
        sizes="(min-width: 900px) 12vw, (min-width: 600px) 24vw, 45vw"
      />
      <Words>
        <h2>{title}</h2>
        <Facts>
          {minutes ? <span>{formatMinutes(minutes)}</span> : null}{' '}
          {diet && <span data-diet={diet}>{capitalise(diet)}</span>}
        </Facts>
        {pantry && (
          <p>
            <strong>Uses {pantry.have.join(', ')}.</strong> {describeNeeds(pantry.missing)}
          </p>
        )}
        <Link href={href}>
          View Recipe<VisuallyHidden>: {title}</VisuallyHidden>
        </Link>
      </Words>
      <PlanButton dish={recipe} isOnCard />
    </Tile>
  );
}
