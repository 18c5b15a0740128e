import { Picture, token } from '@site/primitives';
import { useContext, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { PictureNode } from '../../core/tree';
import { toTheSide } from './looks';
import { lookUp, LookupsContext } from './lookups';

const Figure = styled.figure`
  margin: 1.5em 0;
  color: ${token('muted')};
  font-size: 0.9em;
  text-align: center;
  ${toTheSide}
`;

const Fitted = styled(Picture)`
  max-width: 100%;
  height: auto;
  object-fit: contain;
  &[data-in-line] {
    vertical-align: middle;
  }
  &[data-icon] {
    width: auto;
    height: 1.15em;
    vertical-align: -0.2em;
  }
`;

/** A picture in a line that is no taller than this is an icon, and is drawn as tall as the letters. */
const ICON_HEIGHT = 48;

export function Illustration({ node, isInLine }: { node: PictureNode; isInLine?: boolean }): ReactNode {
  const picture = lookUp(useContext(LookupsContext).pictures, node.path);
  if (!picture) return null;
  const { width, height } = node;
  const isIcon = isInLine && !width && (picture.height <= ICON_HEIGHT || /\.svg$/i.test(node.path));
  const image = (
    <Fitted
      picture={picture}
      alt={node.alt}
      sizes={width ? `${width}px` : '(min-width: 760px) 680px, 90vw'}
      style={width ? { width, aspectRatio: height && `${width} / ${height}` } : undefined}
      data-in-line={isInLine}
      data-icon={isIcon || undefined}
    />
  );
  if (isInLine) return image;
  return (
    <Figure data-side={node.side}>
      {image}
      {node.caption && <figcaption>{node.caption}</figcaption>}
    </Figure>
  );
}
