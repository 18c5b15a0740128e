import { useState, type CSSProperties, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Card } from '../../core/cards/card';
import { facesOf } from '../../core/cards/cardFacts';
import { crossOriginOf } from '../../lookup/pictures';
import { DrawnCard } from './DrawnCard';

export interface CardPictureProps {
  card: Card;
  /** Show the back of a double-faced card. @default false */
  isBack?: boolean;
  /** @default 'lazy' */
  loading?: 'lazy' | 'eager';
  style?: CSSProperties;
}

// The shape of Scryfall's pictures, whose rules forbid cropping, stretching or covering them.
const Stock = styled.span`
  position: relative;
  display: block;
  width: 100%;
  aspect-ratio: 488 / 680;
  /* The picture takes the drawing's exact pixels, and its arrival lays out nothing else. */
  contain: strict;
  border-radius: 4.8% / 3.45%;
  background: #15110f;
  box-shadow: 0 2px 8px rgb(0 0 0 / 0.3);
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
    color: transparent;
  }
`;

/** A card's picture. Our own drawing shows until it arrives, and stays if it never does. */
export function CardPicture({
  card,
  isBack = false,
  loading = 'lazy',
  style,
}: CardPictureProps): ReactElement {
  const src = isBack ? card.backImage : card.image;
  const name = (isBack && facesOf(card)[1]?.name) || card.name;
  const [settled, setSettled] = useState<{ src: string; isLoaded: boolean }>();
  const isLoaded = settled && settled.src === src ? settled.isLoaded : undefined;
  const hasPicture = src && isLoaded !== false;

  // Also run as a ref, because a prerendered picture may settle before React listens to it.
  function settle(image: HTMLImageElement | null): void {
    if (src && image?.complete && isLoaded === undefined)
      setSettled({ src, isLoaded: image.naturalWidth > 0 });
  }

  return (
    <Stock style={style} {...(!hasPicture && { role: 'img', 'aria-label': name })}>
      {!isLoaded && <DrawnCard card={card} isBack={isBack} />}
      {hasPicture && (
        <img
          // A new element for each card, or the last picture would stay while the next one loads.
          key={src}
          ref={settle}
          loading={loading}
          crossOrigin={crossOriginOf(src)}
          src={src}
          alt={name}
          onLoad={(event) => settle(event.currentTarget)}
          onError={() => setSettled({ src, isLoaded: false })}
        />
      )}
    </Stock>
  );
}
