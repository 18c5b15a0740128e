import { renderAsync } from '@resvg/resvg-js';
import type { PictureSource } from '@site/primitives/core';
import type {
  Bytes,
  ContentFile,
  PictureFormat,
  PictureOptions,
  Pictures,
  SiteBuilder,
  Size,
} from '@site/primitives/node';
import sharp, { type Sharp } from 'sharp';
import type { DiskCache } from '../cache/diskCache';
import { fingerprint, sourceFingerprint } from '../cache/fingerprint';
import { once } from '../once';
import { createPictureFinder } from './findPictures';
import { sanitiseSvg } from './sanitiseSvg';

const WHOLE_WIDTHS = [160, 700, 1400];
/** The most that WebP can hold. */
const TALLEST = 16_383;
/** Of SVG, which is sent at about a third of that. */
const SMALL_ENOUGH_FOR_OFFLINE = 100_000;

/** mozjpeg's tables without its search, which takes four times as long to save a tenth. */
const JPEG = { quality: 82, quantisationTable: 3, overshootDeringing: true, progressive: true };

const ENCODERS = {
  jpg: (image: Sharp) => image.flatten({ background: '#ffffff' }).jpeg(JPEG),
  png: (image: Sharp) => image.png(),
  palette: (image: Sharp) => image.png({ palette: true, effort: 2 }),
  webp: (image: Sharp) => image.webp({ quality: 78 }),
  avif: (image: Sharp) => image.avif({ quality: 55, effort: 1 }),
};

/** Phones write harmless oddities, which sharp refuses unless told otherwise. */
const open = (bytes: Bytes): Sharp => sharp(Buffer.from(bytes), { failOn: 'error' }).autoOrient();

type Inspection = (Size & { isDrawing: boolean }) | { failure: string };

async function inspect(bytes: Buffer): Promise<Inspection> {
  if (/^ftyp(hei[cx]|hev[cx])/.test(bytes.toString('latin1', 4, 12)))
    return { failure: 'it is a HEIC, whatever its name says' };
  try {
    const { autoOrient, format } = await open(bytes).metadata();
    // Only decoding it all finds a file that was cut short.
    if (format !== 'svg') await open(bytes).resize(16, 16, { fit: 'fill' }).raw().toBuffer();
    return { ...autoOrient, isDrawing: format === 'svg' };
  } catch (error) {
    return { failure: (error as Error).message.trim().replace(/\s+/g, ' ') };
  }
}

export function createPictures(
  site: Pick<SiteBuilder, 'content' | 'addAsset' | 'leaveOut'>,
  cache: DiskCache,
): Pictures {
  const version = `${JSON.stringify(sharp.versions)} ${sourceFingerprint([import.meta.dirname], ['findPictures.ts'])}`;
  const cached: DiskCache = (inputs, make) => cache([version, ...inputs], make);
  const inspections = new Map<string, Promise<Inspection>>();
  const served = new Map<string, PictureSource>();

  async function inspectAnew(file: ContentFile): Promise<Inspection> {
    const bytes = file.read();
    const json = await cached(['size', bytes], async () => JSON.stringify(await inspect(bytes)));
    const found = JSON.parse(json.toString()) as Inspection;
    if ('failure' in found) {
      site.leaveOut(file, {
        line: Number(/line (\d+)/.exec(found.failure)?.[1] ?? 1),
        message: `This picture cannot be read, so it is left out: ${found.failure}. Export it again, as a JPEG or a PNG.`,
        kind: 'unreadable picture',
      });
    }
    return found;
  }

  async function inspected(file: ContentFile): Promise<(Size & { isDrawing: boolean }) | undefined> {
    const inspection = inspections.get(file.path) ?? inspectAnew(file);
    inspections.set(file.path, inspection);
    const found = await inspection;
    return 'failure' in found ? undefined : found;
  }

  function add(options: PictureOptions): PictureSource {
    const { path, source, width, height, widths, formats = ['avif', 'webp'] } = options;
    const original = once(async () => fingerprint([await source()]));
    // Drawing an SVG or decoding a photo is the slow part, so the versions share one copy while they need it.
    let shared: Promise<Sharp> | undefined;
    let users = 0;
    async function decode(): Promise<Sharp> {
      const image = open(await source()).resize(width, height);
      const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
      return sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
    }
    async function encode(format: PictureFormat, versionWidth: number): Promise<Buffer> {
      users++;
      try {
        const image = (await (shared ??= decode())).clone().resize(versionWidth);
        return await ENCODERS[format === 'png' ? 'palette' : format](image).toBuffer();
      } finally {
        if (--users === 0) shared = undefined;
      }
    }

    const isSmallest = (format: PictureFormat, size: number): boolean =>
      widths.length === 0 || (format === 'webp' && size === widths[0]);
    const addVersion = (versionPath: string, format: PictureFormat, versionWidth: number): string =>
      site.addAsset({
        path: versionPath,
        offline: options.offline && isSmallest(format, versionWidth) ? 'site' : undefined,
        bytes: async () =>
          cached([await original(), `${width}x${height} ${versionWidth} ${format}`], () =>
            encode(format, versionWidth),
          ),
      });

    const dot = path.lastIndexOf('.');
    const srcSet = (format: PictureFormat): string =>
      widths
        .map((size) => `${addVersion(`${path.slice(0, dot)}.${size}w.${format}`, format, size)} ${size}w`)
        .join(', ');

    return {
      src: addVersion(path, path.slice(dot + 1) as PictureFormat, width),
      width,
      height,
      sources: formats.map((format) => ({ type: `image/${format}`, srcSet: srcSet(format) })),
    };
  }

  function addDrawing(file: ContentFile, size: Size): PictureSource {
    const src = site.addAsset({
      path: `/pictures/${file.path}${file.extension === 'svg' ? '' : '.svg'}`,
      bytes: () => cached(['sanitised', file.read()], () => sanitiseSvg(file.read())),
      offline: file.read().length < SMALL_ENOUGH_FOR_OFFLINE ? 'site' : undefined,
    });
    return { src, ...size };
  }

  function addPhoto(file: ContentFile, { width, height }: Size): PictureSource {
    const widest = Math.max(1, Math.min(width, Math.floor((TALLEST * width) / height)));
    const widths = [...new Set(WHOLE_WIDTHS.map((size) => Math.min(size, widest)))];
    const largest = Math.max(...widths);
    const size = { width: largest, height: Math.max(1, Math.round((height * largest) / width)) };
    return add({ ...size, path: `/pictures/${file.path}.webp`, source: file.read, widths, offline: true });
  }

  return {
    ...createPictureFinder(site.content),
    add,
    async measure(file) {
      const found = await inspected(file);
      return found && { width: found.width, height: found.height };
    },
    async addWhole(file) {
      const found = await inspected(file);
      if (!found) return undefined;
      const { isDrawing, ...size } = found;
      const picture = served.get(file.path) ?? (isDrawing ? addDrawing : addPhoto)(file, size);
      served.set(file.path, picture);
      return picture;
    },
    async convert(source, { width, to }) {
      const bytes = await cached([source, `${to} ${width}`], async () => {
        const image = open(source).resize(width, null, { withoutEnlargement: to === 'print' });
        const format = to === 'print' ? ((await open(source).stats()).isOpaque ? 'jpg' : 'png') : to;
        return ENCODERS[format](image).toBuffer();
      });
      const { format, autoOrient } = await sharp(bytes).metadata();
      return { bytes, format: format === 'png' ? 'png' : 'jpg', ...autoOrient };
    },
    async rasterise(svg, fontFiles, width) {
      const font = { fontFiles, loadSystemFonts: false };
      return (await renderAsync(svg, { font, fitTo: { mode: 'width', value: width } })).asPng();
    },
    async frame(frame, picture, { left, top, width, height }) {
      const whole = await sharp(frame).metadata();
      return open(picture)
        .flatten({ background: '#ffffff' })
        .resize(width, height)
        .extend({ left, top, right: whole.width - left - width, bottom: whole.height - top - height })
        .composite([{ input: frame }])
        .jpeg({ quality: 97, chromaSubsampling: '4:4:4' })
        .toBuffer();
    },
  };
}
