import type { DrawnCard } from '@site/mtg-decks/node';
import { decodeText } from '@site/primitives/core';
import sharp from 'sharp';
import { rasterise } from '../../site/pictures';
import type { ContentFile } from '../../site/types';
import { CARD_FONT_FILES } from './cardFonts';

/** 63 × 88 mm at 300 dots to the inch. */
export const CARD_PIXELS = { width: 744, height: 1039 };
const PIXELS_PER_UNIT = CARD_PIXELS.width / 630;

/** One of the owner's pictures as pixels. An SVG is drawn at the given width, with no system fonts. */
export async function pixelsOf(file: ContentFile, width: number): Promise<Buffer> {
  return file.extension === 'svg' ? rasterise(decodeText(file.read()), CARD_FONT_FILES, width) : file.read();
}

/** Lays a drawn frame over its art, which is cropped to fill the window. */
export async function paintCard(
  { svg, artWindow }: DrawnCard,
  art: ContentFile | undefined,
): Promise<Buffer> {
  const frame = await rasterise(svg, [], CARD_PIXELS.width);
  if (!art) return frame;

  const inPixels = (units: number): number => Math.round(units * PIXELS_PER_UNIT);
  const [left, top] = [inPixels(artWindow.x), inPixels(artWindow.y)];
  const [width, height] = [inPixels(artWindow.width), inPixels(artWindow.height)];
  const { width: cardWidth, height: cardHeight } = await sharp(frame).metadata();
  return sharp(await pixelsOf(art, width))
    .autoOrient()
    .flatten({ background: '#ffffff' })
    .resize(width, height)
    .extend({ left, top, right: cardWidth - left - width, bottom: cardHeight - top - height })
    .composite([{ input: frame }])
    .jpeg({ quality: 97, chromaSubsampling: '4:4:4' })
    .toBuffer();
}
