import type { PictureSource } from '../core/pictureSource';
import type { Bytes, ContentFile } from './content';

export const PICTURE_EXTENSIONS = ['jpg', 'jpeg', 'jfif', 'png', 'webp', 'avif', 'gif', 'svg'];

export interface Size {
  width: number;
  height: number;
}

export type PictureFormat = 'jpg' | 'png' | 'webp' | 'avif';

export interface PictureOptions extends Size {
  /** Where the full-size picture is served. It ends in `.jpg`, `.png` or `.webp`. */
  path: string;
  /** The original, which is cropped to `width` and `height`. Called only when a version is needed. */
  source: () => Bytes | Promise<Bytes>;
  /** The widths of the modern versions, smallest first. */
  widths: number[];
  /** Best first. @default ['avif', 'webp'] */
  formats?: PictureFormat[];
  /** Keep the smallest version for use with no network. @default false */
  offline?: boolean;
}

export interface Conversion {
  /** The height follows. @default the original's */
  width?: number;
  /** `palette` is a PNG of 256 colours. `print` is a JPEG, or a PNG where the original has clear parts. */
  to: 'png' | 'palette' | 'print';
}

/** The engine's picture tools, so that no section carries native code for them. */
export interface Pictures {
  /**
   * The picture that a file refers to, however the reference is written: a path from that file or from a
   * folder above it, or a bare name, of which the nearest wins. A name is looked for `within` a folder, by
   * default the file's topmost.
   */
  find: (reference: string, from: Pick<ContentFile, 'path'>, within?: string) => ContentFile | undefined;
  /** The picture named after a file: beside it, or in a folder such as `images` there or above. */
  namedAfter: (file: Pick<ContentFile, 'path' | 'name'>) => ContentFile | undefined;
  /** The upright size. A picture that cannot be read to its end is left out, with a warning. */
  measure: (file: ContentFile) => Promise<Size | undefined>;
  /** Serves a picture upright, resized and with no metadata, with lighter versions beside it. */
  add: (options: PictureOptions) => PictureSource;
  /** Serves a picture uncropped, once however often it is asked for. A drawing loses its scripts. */
  addWhole: (file: ContentFile) => Promise<PictureSource | undefined>;
  /** An upright copy with no metadata, kept between builds. */
  convert: (source: Uint8Array, how: Conversion) => Promise<Size & { bytes: Buffer; format: 'jpg' | 'png' }>;
  /** Draws an SVG as a PNG, with the given fonts alone, so that every machine agrees. */
  rasterise: (svg: string, fontFiles: string[], width: number) => Promise<Buffer>;
  /** Lays a frame over a picture, which is cropped to fill a window in it. */
  frame: (frame: Buffer, picture: Buffer, window: Size & { left: number; top: number }) => Promise<Buffer>;
}
