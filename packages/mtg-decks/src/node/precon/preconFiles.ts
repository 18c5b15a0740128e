import type { Bytes, ContentFile, SiteBuilder } from '@site/primitives/node';
import { isLandscape } from '../../core/precon/precon';
import { CARD_PIXELS } from './paintCard';

interface MeasuredPicture {
  file: ContentFile;
  size: { width: number; height: number };
}

export interface PreconFiles {
  /** Its path from `precons/`. */
  name: string;
  dataFile: Pick<ContentFile, 'path' | 'isPrivate'>;
  /** Empty if the folder has only pictures. */
  data: Bytes;
  /** By their paths from the folder. */
  pictures: Map<string, MeasuredPicture>;
}

/** How far a picture's shape may be from a card's before cropping it loses something. */
const SHAPE_TOLERANCE = 0.05;

function warn(site: SiteBuilder, file: ContentFile, message: string): void {
  site.report(file, [{ line: 1, message, severity: 'warning' }]);
}

export async function openPreconFolder(
  site: SiteBuilder,
  root: string,
  files: ContentFile[],
): Promise<PreconFiles> {
  const data = site.content.find(`${root}/precon.yaml`);
  const pictures = new Map<string, MeasuredPicture>();
  for (const file of files) {
    const size = await site.pictures.measure(file);
    if (size) pictures.set(file.path.slice(root.length + 1), { file, size });
  }
  const name = root.slice(root.indexOf('/') + 1);
  return { name, pictures, data: data?.read() ?? '', dataFile: data ?? { path: `${root}/precon.yaml` } };
}

/** The size at which a whole card's picture is served. One that lies on its side keeps its own shape. */
export function servedSize({ size }: MeasuredPicture): MeasuredPicture['size'] {
  if (!isLandscape(size)) return CARD_PIXELS;
  const width = CARD_PIXELS.height;
  return { width, height: Math.max(1, Math.round((width * size.height) / size.width)) };
}

export function warnIfMisshapen(site: SiteBuilder, { file, size }: MeasuredPicture): void {
  const shape = Math.min(size.width, size.height) / Math.max(size.width, size.height);
  if (Math.abs(shape / (CARD_PIXELS.width / CARD_PIXELS.height) - 1) <= SHAPE_TOLERANCE) return;
  const outcome = isLandscape(size) ? 'will not fill one' : 'is cropped';
  warn(
    site,
    file,
    `This picture is not the shape of a card (63 × 88), so it ${outcome}. If it is an illustration, move it into the "art" folder.`,
  );
}
