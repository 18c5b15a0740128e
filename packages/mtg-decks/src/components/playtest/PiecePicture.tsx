import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Card } from '../../core/cards/card';
import { isDoubleFaced } from '../../core/cards/cardFacts';
import type { Side } from '../../core/playtest/game';
import { CardPicture } from '../card/CardPicture';

export const CardBack = styled.span`
  display: block;
  aspect-ratio: 488 / 680;
  border-radius: 4.8% / 3.45%;
  background:
    radial-gradient(closest-side, #e0b45c 16%, #3b2213 18% 30%, #b9853f 32% 34%, #0000 36%),
    repeating-linear-gradient(45deg, #0002 0 2px, #0000 0 6px), #6b3d1e;
  box-shadow:
    inset 0 0 0 2px #15110f,
    0 2px 8px rgb(0 0 0 / 0.3);
`;

/** The side of a card that is up. A flip card has both faces on its front, so its second is upside down. */
export function PiecePicture({
  card,
  side,
  sizes,
}: {
  card: Card;
  side?: Side;
  sizes?: string;
}): ReactElement {
  if (side === 'down') return <CardBack />;
  const isBack = side === 'back' && isDoubleFaced(card);
  return (
    <CardPicture
      card={card}
      isBack={isBack}
      sizes={sizes}
      style={side === 'back' && !isBack ? { rotate: '180deg' } : undefined}
    />
  );
}
