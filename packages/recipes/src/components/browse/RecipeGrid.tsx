import { Button, useHydrated, WIDE } from '@site/primitives';
import { memo, startTransition, useEffect, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Found } from '../../core/browse/findRecipes';
import { PlainList, Toolbar } from '../common/styles';
import { RecipeCard } from './RecipeCard';
import { CARDS_AT_ONCE, useShownCards, type Listing } from './useShownCards';

const COLUMNS = 6;

const Grid = styled(PlainList)`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
  @media (min-width: 600px) {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  ${WIDE} {
    grid-template-columns: repeat(${COLUMNS}, minmax(0, 1fr));
    gap: clamp(8px, 1vw, 18px);
  }
  /* A card far from the screen is not laid out, and fetches no picture. */
  @media screen {
    > :nth-child(n + ${COLUMNS + 1}) {
      content-visibility: auto;
      contain-intrinsic-height: auto 260px;
    }
  }
`;

const More = styled(Toolbar)`
  justify-content: center;
  margin-top: 16px;
`;

const Rest = styled.ul`
  columns: 16em;
  line-height: 2;
`;

const Card = memo(RecipeCard);

interface RecipeGridProps extends Listing {
  found: Found[];
}

/** Draws the first cards, and more as the visitor nears the end. With scripts off, the rest are a list of links. */
export const RecipeGrid = memo(function RecipeGrid({ found, ...listing }: RecipeGridProps): ReactElement {
  const grid = useRef<HTMLUListElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const [count, showMore] = useShownCards(grid, listing);
  const isHydrated = useHydrated();

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && startTransition(showMore),
      { rootMargin: '100%' },
    );
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, [showMore]);

  return (
    <>
      <Grid ref={grid}>
        {found.slice(0, count).map(({ recipe, pantry }, index) => (
          <Card
            key={recipe.href}
            recipe={recipe}
            pantry={pantry?.have.length ? pantry : undefined}
            isEager={index < COLUMNS}
          />
        ))}
      </Grid>
      {found.length > count && (
        <More ref={end} data-needs-script>
          <Button onClick={showMore}>Show more recipes</Button>
        </More>
      )}
      {!isHydrated && found.length > CARDS_AT_ONCE && (
        <noscript>
          <h2>More recipes</h2>
          <Rest>
            {found.slice(CARDS_AT_ONCE).map(({ recipe: { href, title } }) => (
              <li key={href}>
                <a href={href}>{title}</a>
              </li>
            ))}
          </Rest>
        </noscript>
      )}
    </>
  );
});
