import { measurePicture, PICTURE_EXTENSIONS } from '../../site/pictures';
import type { Bytes, ContentFile, SiteBuilder } from '../../site/types';
import { CARD_PIXELS } from './paintCard';

interface MeasuredPicture {
  file: ContentFile;
  /** Missing if the file cannot be read, which has been reported. */
  size?: { width: number; height: number };
}

export interface PreconFiles {
  name: string;
  dataFile: Pick<ContentFile, 'path'>;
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

export async function openPreconFolder(site: SiteBuilder, name: string): Promise<PreconFiles> {
  const root = `precons/${name}`;
  const data = site.content.find(`${root}/precon.yaml`) ?? site.content.find(`${root}/precon.yml`);
  const pictures = new Map<string, MeasuredPicture>();

  for (const file of [root, `${root}/art`].flatMap((folder) => site.content.files(folder))) {
    if (PICTURE_EXTENSIONS.includes(file.extension)) {
      pictures.set(file.path.slice(root.length + 1), { file, size: await measurePicture(site, file) });
    } else if (file !== data) {
      warn(
        site,
        file,
        `This file is not read. A precon is a precon.yaml and pictures (${PICTURE_EXTENSIONS.join(', ')}).`,
      );
    }
  }
  return { name, pictures, data: data?.read() ?? '', dataFile: data ?? { path: `${root}/precon.yaml` } };
}

export function warnIfCropped(site: SiteBuilder, { file, size }: MeasuredPicture): void {
  const stretch = size ? size.width / size.height / (CARD_PIXELS.width / CARD_PIXELS.height) : 1;
  if (Math.abs(stretch - 1) <= SHAPE_TOLERANCE) return;
  warn(
    site,
    file,
    'This picture is not the shape of a card (63 × 88), so it is cropped. If it is an illustration, move it into the "art" folder.',
  );
}
