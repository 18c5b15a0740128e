import { counted } from '@site/primitives/core';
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

  const warning = [
    `warning: The site is larger than the ${Math.ceil(budget / 1e6)} MB that visitors keep for offline use.`,
    leftOut.size > 0 &&
      `It keeps ${counted(leftOut.size, 'picture')} only once seen, so those may be missing with no network.`,
    size > budget &&
      `Every page still works offline, which costs a new visitor ${(size / 1e6).toFixed(1)} MB in the background.`,
  ];
  return {
    precache: files.filter((file) => !leftOut.has(file)),
    warning: size > budget || leftOut.size > 0 ? warning.filter(Boolean).join(' ') : undefined,
  };
}
