import { renderAsync } from '@resvg/resvg-js';
import type { PictureSource } from '@site/primitives/core';
import sharp, { type Sharp } from 'sharp';
import { once } from './once';
import type { Bytes, ContentFile, SiteBuilder } from './types';

export const PICTURE_EXTENSIONS = ['jpg', 'jpeg', 'png', 'webp', 'svg'];

const ENCODERS = {
  jpg: (image: Sharp) => image.flatten({ background: '#ffffff' }).jpeg({ quality: 82, mozjpeg: true }),
  png: (image: Sharp) => image.png(),
  webp: (image: Sharp) => image.webp({ quality: 78 }),
  avif: (image: Sharp) => image.avif({ quality: 55, effort: 1 }),
};

type Format = keyof typeof ENCODERS;

export interface PictureOptions {
  /** Where the full-size picture is served. It ends in `.jpg`, `.png` or `.webp`. */
  path: string;
  /** The original, in any common format. Called at most once, and only when a version is needed. */
  source: () => Bytes | Promise<Bytes>;
  /** The original is cropped to this shape. */
  width: number;
  height: number;
  /** The widths of the modern versions, smallest first. */
  widths: number[];
  /** Best first. @default ['avif', 'webp'] */
  formats?: Format[];
  /** Keep the smallest WebP version for use with no network. @default false */
  offline?: boolean;
}

/** Serves a picture upright, resized and with no metadata, with lighter versions beside it. */
export function addPicture(site: SiteBuilder, options: PictureOptions): PictureSource {
  const { path, width, height, widths, formats = ['avif', 'webp'] } = options;
  const source = once(async () => Buffer.from(await options.source()));
  // Drawing an SVG or decoding a photo is the slow part, so every version starts from one copy.
  const fullSize = once(async () =>
    sharp(await source())
      .autoOrient()
      .resize(width, height)
      .png({ compressionLevel: 1 })
      .toBuffer(),
  );

  const addVersion = (versionPath: string, format: Format, versionWidth: number): string =>
    site.addAsset({
      path: versionPath,
      offline: options.offline && format === 'webp' && versionWidth === widths[0] ? 'site' : undefined,
      bytes: async () =>
        site.cached(
          'primitives',
          [await source(), `${width}x${height} ${versionWidth} ${ENCODERS[format]}`],
          async () => ENCODERS[format](sharp(await fullSize()).resize(versionWidth)).toBuffer(),
        ),
    });

  const dot = path.lastIndexOf('.');
  const srcSet = (format: Format): string =>
    widths
      .map((size) => `${addVersion(`${path.slice(0, dot)}.${size}w.${format}`, format, size)} ${size}w`)
      .join(', ');

  return {
    src: addVersion(path, path.slice(dot + 1) as Format, width),
    width,
    height,
    sources: formats.map((format) => ({ type: `image/${format}`, srcSet: srcSet(format) })),
  };
}

/** The upright size of one of the owner's pictures. A file that is no picture is reported. */
export async function measurePicture(
  site: SiteBuilder,
  file: ContentFile,
): Promise<{ width: number; height: number } | undefined> {
  try {
    return (await sharp(file.read()).metadata()).autoOrient;
  } catch (error) {
    const cause = (error as Error).message.trim().replace(/\s+/g, ' ');
    site.report(file, [
      { line: Number(/line (\d+)/.exec(cause)?.[1] ?? 1), message: `This picture cannot be read: ${cause}` },
    ]);
    return undefined;
  }
}

/** Draws an SVG that holds text as a PNG, with the given fonts alone, so that every machine agrees. */
export async function rasterise(svg: string, fontFiles: string[], width: number): Promise<Buffer> {
  const image = await renderAsync(svg, {
    font: { fontFiles, loadSystemFonts: false },
    fitTo: { mode: 'width', value: width },
  });
  return image.asPng();
}
