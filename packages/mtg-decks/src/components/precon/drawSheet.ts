import type { PictureSource } from '@site/primitives/core';
import { isLandscape } from '../../core/precon/precon';
import type { SheetLayout } from '../../core/precon/tabletopSheets';

const PLAIN_BACK = `<svg xmlns="http://www.w3.org/2000/svg" width="744" height="1039" viewBox="0 0 63 88">
<path d="M0 0h63v88H0z" fill="#15110f"/><rect x="3" y="3" width="57" height="82" rx="2" fill="#5c341a"/>
<g fill="none" stroke="#d5a955" stroke-width=".7"><rect x="6" y="6" width="51" height="76" rx="1"/>
<path d="M31.5 14 52 44 31.5 74 11 44z"/><circle cx="31.5" cy="44" r="11"/></g>
<circle cx="31.5" cy="44" r="6" fill="#d5a955"/></svg>`;

/** For a precon with no back of its own. */
export const DEFAULT_BACK: PictureSource = {
  src: `data:image/svg+xml,${encodeURIComponent(PLAIN_BACK)}`,
  width: 744,
  height: 1039,
};

function load(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: reject, crossOrigin: 'anonymous', src });
  });
}

/** A JPEG of cards edge to edge, with `last` in the final cell. It fails if any picture does. */
export async function drawSheet(
  { columns, rows, width, height }: SheetLayout,
  pictures: PictureSource[],
  last: PictureSource,
): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: columns * width,
    height: rows * height,
  });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is no room for a picture of this size.');
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';

  const draw = async (picture: PictureSource, cell: number): Promise<void> => {
    const image = await load(picture.src);
    context.resetTransform();
    context.translate(((cell % columns) + 0.5) * width, (Math.floor(cell / columns) + 0.5) * height);
    let [across, down] = [width, height];
    if (isLandscape(picture)) {
      context.rotate(-Math.PI / 2);
      const scale = Math.min(height / picture.width, width / picture.height);
      [across, down] = [picture.width * scale, picture.height * scale];
    }
    context.drawImage(image, -across / 2, -down / 2, across, down);
  };
  await Promise.all([...pictures.map(draw), draw(last, columns * rows - 1)]);

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.9));
  // Safari counts a canvas against its limit until it is emptied.
  canvas.width = 0;
  if (!blob) throw new Error('The sheet could not be saved.');
  return blob;
}
