import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, posix, resolve, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { PICTURE_EXTENSIONS } from '@site/primitives/node';
import { unzipSync } from 'fflate';
import { download } from './download';
import { LIMITS, tooLarge } from './limits';

/** A file's content, wherever it was. */
export interface Opened {
  bytes: Uint8Array;
  /** A picture by its path from this file, provided that it lies within what is being imported. */
  beside: (path: string) => Uint8Array | undefined;
  web?: { url: string; charset?: string; isLocal: boolean };
}

export interface Source {
  /** As the owner would know it: `export.zip/Dal/recipe.json`. */
  name: string;
  /** A folder or an archive gives what is in it. Throws what is to be told to the owner. */
  open: () => Opened | Source[] | Promise<Opened | Source[]>;
}

const READABLE = /\.(?:json|jsonld|html?|zip|gz|paprikarecipes?)$/i;
const ARCHIVE = /\.(?:zip|paprikarecipes)$/i;
const DEEPEST_ARCHIVE = 2;

const isPicture = (path: string): boolean =>
  PICTURE_EXTENSIONS.includes(posix.extname(path).slice(1).toLowerCase());
const isClutter = (name: string): boolean =>
  /^(?:\.(?!\.?$)|__MACOSX$|node_modules$|thumbs\.db$|desktop\.ini$)/i.test(name);

export function notImportable(name: string): Error {
  return new Error(
    /\.(?:md|markdown|txt|cook)$/i.test(name)
      ? 'This kind of file needs no importing: copy it into the recipes folder.'
      : 'It is not a web page, JSON, or an export from Paprika, Mealie or Nextcloud.',
  );
}

const failing = (name: string, error: Error): Source => ({ name, open: () => Promise.reject(error) });

/** Nothing is unpacked to disk, so no path in an archive can lead anywhere. */
function listArchive(name: string, bytes: Uint8Array, depth: number): Source[] {
  if (depth >= DEEPEST_ARCHIVE) throw new Error('It is an archive within an archive within another.');
  const refused: Source[] = [];
  let total = 0;
  let unpacked: Record<string, Uint8Array>;
  try {
    unpacked = unzipSync(bytes, {
      filter({ name: path, size, originalSize }) {
        if (/[/\\]$/.test(path) || path.split(/[/\\]/).some(isClutter)) return false;
        const limit = isPicture(path) ? LIMITS.photo : ARCHIVE.test(path) ? LIMITS.archive : LIMITS.text;
        const weight = Math.max(size, originalSize);
        const fault =
          !isPicture(path) && !READABLE.test(path) ? notImportable(path) : weight > limit && tooLarge(limit);
        if (fault) refused.push(failing(`${name}/${path}`, fault));
        else total += weight;
        if (total > LIMITS.unpacked) throw tooLarge(LIMITS.unpacked);
        return !fault;
      },
    });
  } catch (error) {
    if (total > LIMITS.unpacked) throw error;
    throw new Error('The archive is damaged or locked. Export it again.', { cause: error });
  }

  const files = new Map(
    Object.entries(unpacked).map(([path, each]) => [posix.normalize(path.replaceAll('\\', '/')), each]),
  );
  const inside = [...files].flatMap(([path, content]): Source | [] => {
    const beside: Opened['beside'] = (other) => files.get(posix.join(posix.dirname(path), other));
    const whole = `${name}/${path}`;
    return isPicture(path)
      ? []
      : { name: whole, open: () => unpack(whole, { bytes: content, beside }, depth + 1) };
  });
  return [...inside, ...refused];
}

function unpack(name: string, opened: Opened, depth = 0): Opened | Source[] {
  const { bytes } = opened;
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) return listArchive(name, bytes, depth);
  if (bytes.length > LIMITS.text) throw tooLarge(LIMITS.text);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return opened;
  try {
    return { ...opened, bytes: gunzipSync(bytes, { maxOutputLength: LIMITS.text }) };
  } catch (error) {
    throw error instanceof RangeError
      ? tooLarge(LIMITS.text)
      : new Error('The file is damaged. Export it again.');
  }
}

function onDisk(name: string, path: string, root: string | undefined): Source {
  function beside(other: string): Uint8Array | undefined {
    const wanted = resolve(dirname(path), other);
    if (!existsSync(wanted)) return undefined;
    const isWithin = realpathSync(wanted).startsWith(join(realpathSync(root ?? dirname(path)), sep));
    const stats = statSync(wanted);
    if (!isWithin || !stats.isFile()) return undefined;
    if (stats.size > LIMITS.photo) throw tooLarge(LIMITS.photo);
    return readFileSync(wanted);
  }

  function open(): Opened | Source[] {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Error(`There is nothing at ${path}.`);
    if (stats.isDirectory())
      return readdirSync(path, { withFileTypes: true }).flatMap((entry) => {
        const inner = join(name, entry.name);
        if (isClutter(entry.name) || isPicture(entry.name)) return [];
        if (entry.isSymbolicLink())
          return failing(inner, new Error('It is a link, and links are not followed.'));
        const isReadable = entry.isDirectory() || READABLE.test(entry.name);
        return isReadable
          ? onDisk(inner, join(path, entry.name), root ?? path)
          : failing(inner, notImportable(inner));
      });
    if (!stats.isFile()) throw notImportable(name);
    if (stats.size > LIMITS.archive) throw tooLarge(LIMITS.archive);
    return unpack(name, { bytes: readFileSync(path), beside });
  }

  return { name, open };
}

/** What the owner typed: an address, or a path from the folder that they typed it in. */
export function sourceOf(typed: string, typedIn: string): Source {
  const path = resolve(typedIn, typed);
  const address = /^www\./i.test(typed) && !existsSync(path) ? `https://${typed}` : typed;
  if (!/^[a-z][a-z\d+]+:\/\//i.test(address)) return onDisk(typed, path, undefined);
  return {
    name: typed,
    async open() {
      const { bytes, ...web } = await download(address, LIMITS.page, true);
      return unpack(typed, { bytes, web, beside: () => undefined });
    },
  };
}
