import type { KeptFile } from '../../browser/offline/plan';

/** 3 MB, less room for the worker itself and for response headers. */
const BUDGET = 2_850_000;
const IS_PICTURE = /\.(webp|svg|jpg)$/;

/** Leaves out pictures, from the last back, until the rest fits. Text and code are always kept. */
export function withinBudget(files: KeptFile[], budget = BUDGET): { precache: KeptFile[]; warning?: string } {
  let size = files.reduce((sum, file) => sum + file.size, 0);
  const leftOut = new Set<KeptFile>();
  for (const file of files.toReversed()) {
    if (size <= budget) break;
    if (!IS_PICTURE.test(file.url)) continue;
    leftOut.add(file);
    size -= file.size;
  }

  const megabytes = (size / 1e6).toFixed(1);
  const warning = `warning: Offline use downloads ${megabytes} MB, and keeps ${leftOut.size} pictures only once they are seen.`;
  return {
    precache: files.filter((file) => !leftOut.has(file)),
    warning: size > budget || leftOut.size > 0 ? warning : undefined,
  };
}
