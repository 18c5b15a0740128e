import { Picture, token } from '@site/primitives';
import type { PictureSource } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Board = styled.div`
  position: relative;
  container-type: inline-size;
  aspect-ratio: 210 / 297;
  overflow: hidden;
  border-radius: 2px 6px 6px 2px;
  box-shadow: 0 6px 18px rgb(0 0 0 / 0.35);
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  span {
    position: absolute;
    inset: 9% 8% auto;
    color: #f6e9c6;
    font: 600 12cqi/1.15 ${token('font-display')};
    letter-spacing: 0.04em;
    text-align: center;
    overflow-wrap: break-word;
  }
`;

interface BookCoverProps {
  title: string;
  picture?: PictureSource;
  accent: string;
}

/** A small likeness of the printed cover. */
export function BookCover({ title, picture, accent }: BookCoverProps): ReactElement {
  return (
    <Board aria-hidden style={{ background: `color-mix(in srgb, ${accent} 45%, black)` }}>
      {picture && <Picture picture={picture} alt="" sizes="170px" loading="eager" />}
      <span>{title}</span>
    </Board>
  );
}
