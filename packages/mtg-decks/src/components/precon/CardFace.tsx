import { Picture, token } from '@site/primitives';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { isLandscape, type PreconCard } from '../../core/precon/precon';
import { CARD_SHAPE } from './cardLook';

interface CardFaceProps {
  card: PreconCard;
  alt: string;
  /** Without it, the picture is the full-size one. */
  sizes?: string;
  className?: string;
}

const Face = styled.div`
  ${CARD_SHAPE}
  overflow: hidden;
  background: ${token('tint')};
  img {
    display: block;
    width: 100%;
    height: 100%;
  }
  &[data-landscape='true'] {
    aspect-ratio: auto;
    border-radius: 3.4% / 4.8%;
    img {
      height: auto;
    }
  }
`;

const Plain = styled.div`
  ${CARD_SHAPE}
  box-sizing: border-box;
  display: grid;
  place-content: center;
  gap: 6px;
  padding: 8%;
  border: 6px solid ${token('ink')};
  background: ${token('paper')};
  text-align: center;
  overflow-wrap: anywhere;
  strong {
    font: 600 1.15em/1.2 ${token('font-display')};
  }
`;

/** A custom card's picture, or its name and type when that cannot be fetched. */
export function CardFace({ card, alt, sizes, className }: CardFaceProps): ReactElement {
  const { picture, name, type } = card;
  const ref = useRef<HTMLDivElement>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    // A prerendered picture may have failed before React was listening.
    const image = ref.current?.querySelector('img');
    if (image?.complete && image.currentSrc && image.naturalWidth === 0)
      image.dispatchEvent(new Event('error'));
  }, []);

  useEffect(() => {
    if (!hasFailed) return;
    const retry = (): void => setFailed(false);
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [hasFailed]);

  return (
    <Face ref={ref} className={className} data-landscape={isLandscape(picture) && !hasFailed}>
      {hasFailed ? (
        <Plain>
          <strong>{name}</strong> {type}
        </Plain>
      ) : (
        <Picture
          picture={sizes ? picture : { ...picture, sources: [] }}
          loading={sizes ? 'lazy' : 'eager'}
          alt={alt}
          sizes={sizes}
          onError={() => setFailed(true)}
        />
      )}
    </Face>
  );
}
