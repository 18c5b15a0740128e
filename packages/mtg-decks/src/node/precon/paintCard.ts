import { decodeText } from '@site/primitives/core';
import type { ContentFile, Pictures } from '@site/primitives/node';
import { cardFontFiles } from './cardFonts';
import type { DrawnCard } from './drawCard';

/** 63 × 88 mm at 300 dots to the inch. */
export const CARD_PIXELS = { width: 744, height: 1039 };
const PIXELS_PER_UNIT = CARD_PIXELS.width / 630;

/** One of the owner's pictures as pixels. An SVG is drawn at the given width, with no system fonts. */
export async function pixelsOf(pictures: Pictures, file: ContentFile, width: number): Promise<Buffer> {
  return file.extension === 'svg'
    ? pictures.rasterise(decodeText(file.read()), cardFontFiles(), width)
    : file.read();
}

/** Lays a drawn frame over its art, which is cropped to fill the window. */
export async function paintCard(
  pictures: Pictures,
  { svg, artWindow }: DrawnCard,
  art: ContentFile | undefined,
): Promise<Buffer> {
  const frame = await pictures.rasterise(svg, [], CARD_PIXELS.width);
  if (!art) return frame;

  const inPixels = (units: number): number => Math.round(units * PIXELS_PER_UNIT);
  const [left, top] = [inPixels(artWindow.x), inPixels(artWindow.y)];
  const [width, height] = [inPixels(artWindow.width), inPixels(artWindow.height)];
  return pictures.frame(frame, await pixelsOf(pictures, art, width), { left, top, width, height });
}
