import { useHydrated } from '@site/primitives';
import { createElement, useState, version, type CSSProperties, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Card } from '../../core/cards/card';
import { facesOf, frontOf } from '../../core/cards/cardFacts';
import { useIsAnyLost } from '../../lookup/lostPictures';
import { srcSetOf } from '../../lookup/pictures';
import { useDrawing } from './useDrawing';
import { usePictureLoad } from './usePictureLoad';

const HIGH_PRIORITY = { [version.startsWith('18.') ? 'fetchpriority' : 'fetchPriority']: 'high' };

export interface CardPictureProps {
  card: Card;
  /** Show the back of a double-faced card. @default false */
  isBack?: boolean;
  /** An eager picture also goes before the page's others. @default 'lazy' */
  loading?: 'lazy' | 'eager';
  /** How wide it is shown, as for an `img`. With it, the small picture is used where that is enough. */
  sizes?: string;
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
  > small {
    display: block;
    padding: 9%;
    color: #cfc7b8;
    font:
      13px/1.4 Georgia,
      serif;
    text-align: left;
    white-space: pre-line;
    &:has(+ img)::after {
      content: 'Loading…';
      display: block;
    }
  }
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
    color: transparent;
  }
`;

/** A card's picture. Its name shows until that arrives, and our own drawing if it has none or that fails. */
export function CardPicture(props: CardPictureProps): ReactElement {
  const { card, isBack = false, loading = 'lazy', sizes, style } = props;
  const face = (isBack && facesOf(card)[1]) || frontOf(card);
  const name = isBack ? face.name : card.name;
  const { isLoaded, key, image } = usePictureLoad(isBack ? card.backImage : card.image);
  const srcSet = sizes && !isBack ? srcSetOf(card) : undefined;
  const isPrerendered = !useHydrated();

  // A drawing stays until its picture is here, if it is on show already or that picture has failed before.
  const isMissing = useIsAnyLost(() => (image ? [image.src] : [])) || !image;
  const drawing = useDrawing(isMissing);
  const [drawnName, setDrawnName] = useState<string>();
  if (isMissing && drawing && drawnName !== name) setDrawnName(name);
  const standIn =
    drawing && drawnName === name ? (
      createElement(drawing, { card, isBack })
    ) : (
      <small aria-hidden>{`${name}\n${face.typeLine}`}</small>
    );

  return (
    <Stock style={style} {...(!image && { role: 'img', 'aria-label': name })}>
      {!isLoaded && standIn}
      {image && (
        <img
          key={key}
          loading={loading}
          {...(loading === 'eager' && HIGH_PRIORITY)}
          {...(srcSet && { sizes, srcSet })}
          {...image}
          alt={name}
        />
      )}
      {isPrerendered && image?.crossOrigin && (
        // With scripts off, nothing would try again without CORS.
        <noscript>
          <img src={image.src} alt="" />
        </noscript>
      )}
    </Stock>
  );
}
