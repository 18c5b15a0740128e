import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { isFile, removeWithEmptyFolders } from '../removeWithEmptyFolders';
import { filesOfFirstRelease } from './firstRelease';

/** Lists the files that builds have written. They are the only ones that a build replaces or removes. */
const LEDGER = '.site-files.json';
/** Inside the folder, so that moving a file into place never crosses disks. */
const DRAFT = '.site-draft';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A build in the making. Paths are from the site's root. */
export interface Draft {
  /** Costs no writing if the last build has the same bytes there. */
  write: (path: string, bytes: Buffer) => void;
  /** What the last build has at a path. */
  previous: (path: string) => Buffer | undefined;
}

function readLedger(folder: string): string[] {
  const path = join(folder, LEDGER);
  if (!existsSync(path)) return filesOfFirstRelease(folder);
  try {
    const { files } = JSON.parse(readFileSync(path, 'utf8')) as { files: string[] };
    // Resolving from `/` keeps every path inside the folder.
    return files.map((file) => posix.join('/', file.replaceAll('\\', '/')));
  } catch (cause) {
    throw new Error(
      `${path} cannot be read, so the last build's files are unknown. Restore it, or delete those files.`,
      { cause },
    );
  }
}

function writeLedger(folder: string, files: Iterable<string>): void {
  writeFileAtomic.sync(
    join(folder, LEDGER),
    JSON.stringify({ version: 1, files: [...files].sort() }, null, 1),
  );
}

/** It never waits, so Ctrl-C is heard only once it is done. */
function moveIntoPlace(folder: string, earlier: Set<string>, paths: string[], changed: Set<string>): void {
  const draft = join(folder, DRAFT);
  const isSame = (path: string): boolean =>
    isFile(join(folder, path)) && readFileSync(join(folder, path)).equals(readFileSync(join(draft, path)));
  // Where the disk ignores letter case, a file that was renamed only in case is there under both names.
  const earlierInAnyCase = new Set([...earlier].map((path) => path.toLowerCase()));
  const others = new Set(
    paths.filter((path) => !earlierInAnyCase.has(path.toLowerCase()) && existsSync(join(folder, path))),
  );
  const inTheWay = [...others].filter((path) => path !== '/.nojekyll' && !isSame(path));
  if (inTheWay.length > 0) {
    throw new Error(
      `The site needs ${inTheWay
        .slice(0, 5)
        .map((path) => join(folder, path))
        .join(', ')}, which no build wrote, so nothing was changed. ` +
        'Move what is in the way, or set SITE_OUT to another folder.',
    );
  }

  const ours = new Set(paths.filter((path) => !others.has(path)));
  const oursInAnyCase = new Set([...ours].map((path) => path.toLowerCase()));
  const stale = [...earlier].filter((path) => !ours.has(path));
  // First, so that even after a power cut the next build knows every file that may be there.
  writeLedger(folder, [...stale, ...ours]);
  for (const path of stale) if (oursInAnyCase.has(path.toLowerCase())) removeWithEmptyFolders(folder, path);
  // Pages last, so that all that they load is there before them.
  for (const path of [...changed].sort((a, b) => Number(a.endsWith('.html')) - Number(b.endsWith('.html')))) {
    if (!ours.has(path)) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    renameSync(join(draft, path), join(folder, path));
  }
  for (const path of stale) if (!oursInAnyCase.has(path.toLowerCase())) removeWithEmptyFolders(folder, path);
  writeLedger(folder, ours);
}

/**
 * Replaces the last build in a folder, and leaves everything else there alone. `fill` writes the new files
 * to a draft. If it fails or is interrupted, the last build stays whole.
 */
export async function replaceBuild(folder: string, fill: (draft: Draft) => Promise<void>): Promise<void> {
  const draft = join(folder, DRAFT);
  const removeDraft = (): void => rmSync(draft, { recursive: true, force: true, maxRetries: 3 });
  function stop(): void {
    removeDraft();
    process.exit(130);
  }

  const earlier = new Set(readLedger(folder));
  const [paths, changed] = [new Set<string>(), new Set<string>()];
  const previous: Draft['previous'] = (path) =>
    earlier.has(path) && isFile(join(folder, path)) ? readFileSync(join(folder, path)) : undefined;
  const write: Draft['write'] = (path, bytes) => {
    paths.add(path);
    if (previous(path)?.equals(bytes)) return;
    changed.add(path);
    mkdirSync(dirname(join(draft, path)), { recursive: true });
    writeFileSync(join(draft, path), bytes);
  };

  removeDraft();
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    await fill({ write, previous });
    moveIntoPlace(folder, earlier, [...paths], changed);
  } finally {
    removeDraft();
    // A turn of the event loop, so that a signal that came during the move is acted on.
    await new Promise((resolve) => setTimeout(resolve));
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
