const COVER = 'Cover';

/** A label for every page: the printed one where the file gives it, else one that cannot be taken for it. */
export function completeLabels(labels: readonly string[] | null, pageCount: number): string[] {
  const isLabelled = labels?.some((label) => label.trim() !== '');
  return Array.from({ length: pageCount }, (_, index) => {
    if (!isLabelled) return String(index + 1);
    return labels?.[index]?.trim() || (index === 0 ? COVER : `#${index + 1}`);
  });
}

/** "Page iv", or "Cover". */
export function pageName(label: string): string {
  return label === COVER ? label : `Page ${label}`;
}

/** The page that someone means by what they typed: a label first, else a position such as `12` or `#12`. */
export function findPage(typed: string, labels: readonly string[]): number | undefined {
  const wanted = typed.trim();
  const position = Number(/^#?(\d+)$/.exec(wanted)?.[1]);
  return [
    labels.indexOf(wanted) + 1,
    labels.findIndex((label) => label.toLowerCase() === wanted.toLowerCase()) + 1,
    position,
  ].find((page) => page >= 1 && page <= labels.length);
}
