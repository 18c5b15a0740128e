import { posix } from 'node:path';
import { decodeLeniently } from '@site/primitives/core';
import { isOnWeb } from '../formats/assemble';
import { picturesOf } from '../formats/jsonRecipe';
import { listOf, pick, type Json } from '../formats/jsonValues';
import { download } from './download';
import { LIMITS, tooLarge } from './limits';
import type { Opened } from './sources';

export interface Photo {
  bytes: Uint8Array;
  extension: string;
}

/** A file is taken for a photo by how it starts, whatever it is called. */
const SIGNATURES = {
  jpg: /^\xff\xd8\xff/,
  png: /^\x89PNG/,
  webp: /^RIFF.{4}WEBP/s,
  gif: /^GIF8/,
  avif: /^.{4}ftypavi/s,
};
/** A page may list the same photo at a dozen sizes. */
const MOST_TRIED = 3;

function toPhoto(bytes: Uint8Array): Photo {
  if (bytes.length > LIMITS.photo) throw tooLarge(LIMITS.photo);
  const start = Buffer.from(bytes.subarray(0, 16)).toString('latin1');
  const [extension] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (!extension) throw new Error('It is not a JPEG, PNG, WebP, GIF or AVIF.');
  return { bytes, extension };
}

const fromBase64 = (data: unknown): Uint8Array | undefined =>
  typeof data === 'string' ? Buffer.from(data.replace(/^data:[^,]*,/, ''), 'base64') : undefined;

/** Where exports keep a recipe's photo: named after its file, or where Nextcloud and Mealie put it. */
function usualPaths(name: string, data: Json): string[] {
  const own = posix.parse(name.replaceAll('\\', '/')).name;
  const stems = [
    own,
    ...(own === 'recipe' ? ['full'] : []),
    ...(data.slug ? ['images/original', 'original', `../images/${own}`] : []),
  ];
  return stems.flatMap((stem) =>
    ['jpeg', ...Object.keys(SIGNATURES)].map((extension) => `${stem}.${extension}`),
  );
}

/** A recipe's photos, its main one first, and the reason for each that could not be had. */
export async function findPhotos(
  name: string,
  data: Json,
  { beside, web }: Opened,
  isOffline: boolean,
): Promise<{ photos: Photo[]; faults: string[] }> {
  type Fetch = () => Uint8Array | undefined | Promise<Uint8Array | undefined>;
  const photos: Photo[] = [];
  const faults: string[] = [];

  async function takeFirst(ways: Fetch[]): Promise<void> {
    let fault: string | undefined;
    for (const way of ways) {
      try {
        const bytes = await way();
        if (bytes) return void photos.push(toPhoto(bytes));
      } catch (error) {
        fault ??= (error as Error).message;
      }
    }
    if (fault) faults.push(fault);
  }

  async function fetchNamed(src: string): Promise<Uint8Array | undefined> {
    if (src.startsWith('data:')) return fromBase64(src);
    const address = web ? new URL(src, web.url).href : src.replace(/^\/\//, 'https://');
    if (isOnWeb(address)) {
      if (isOffline) throw new Error(`It is on the web, at ${address}`);
      return (await download(address, LIMITS.photo, web?.isLocal ?? true)).bytes;
    }
    const bytes = beside(src) ?? beside(decodeLeniently(src));
    if (!bytes) throw new Error(`"${src}" is not among the files being imported.`);
    return bytes;
  }

  await takeFirst([
    () => fromBase64(pick(data, 'photodata')),
    ...usualPaths(name, data).map((path) => () => beside(path)),
    ...picturesOf(data)
      .slice(0, MOST_TRIED)
      .map((src) => () => fetchNamed(src)),
  ]);
  for (const extra of listOf(pick(data, 'photos'))) await takeFirst([() => fromBase64(pick(extra, 'data'))]);
  return { photos, faults };
}
