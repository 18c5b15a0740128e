import { Icon, Picture, token } from '@site/primitives';
import type { PictureSource } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { ICONS } from './icons';

const Frame = styled.div`
  display: grid;
  grid-template: 100% / 100%;
  place-items: center;
  aspect-ratio: 4 / 3;
  overflow: hidden;
  background: ${token('tint')};
  picture,
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  &[data-empty='true'] {
    --check: color-mix(in srgb, ${token('accent')} 10%, transparent) 0 14px, transparent 0 28px;
    background:
      repeating-linear-gradient(0deg, var(--check)), repeating-linear-gradient(90deg, var(--check)),
      ${token('paper')};
  }
  svg {
    box-sizing: content-box;
    width: 22%;
    height: auto;
    padding: 12%;
    border-radius: 50%;
    background: ${token('paper')};
    box-shadow: ${token('shadow')};
    color: ${token('accent')};
    stroke-width: 1.25;
  }
`;

interface DishPictureProps {
  picture: PictureSource | undefined;
  alt: string;
  sizes: string;
  /** `high` is for the one picture that leads a page. @default 'lazy' */
  priority?: 'lazy' | 'eager' | 'high';
  className?: string;
}

/** A recipe's picture, or a pot on a gingham cloth when it has none. */
export function DishPicture({
  picture,
  alt,
  sizes,
  priority = 'lazy',
  className,
}: DishPictureProps): ReactElement {
  return (
    <Frame className={className} data-empty={!picture}>
      {picture ? (
        <Picture
          picture={picture}
          alt={alt}
          sizes={sizes}
          loading={priority === 'lazy' ? 'lazy' : 'eager'}
          fetchPriority={priority === 'high' ? 'high' : undefined}
        />
      ) : (
        <Icon path={ICONS.pot} />
      )}
    </Frame>
  );
}
