import type { ComponentProps, ReactElement } from 'react';
import type { PictureSource } from '../core/pictureSource';

export interface PictureProps extends Omit<ComponentProps<'img'>, 'src' | 'srcSet' | 'ref'> {
  picture: PictureSource;
  alt: string;
}

/** An image that reserves its space and loads lazily, unless given `loading="eager"`. */
export function Picture({ picture, sizes, ...image }: PictureProps): ReactElement {
  const { src, width, height, sources = [] } = picture;
  return (
    <picture>
      {sources.map(({ type, srcSet }) => (
        <source key={type} type={type} srcSet={srcSet} sizes={sizes} />
      ))}
      <img loading="lazy" decoding="async" width={width} height={height} {...image} src={src} />
    </picture>
  );
}
