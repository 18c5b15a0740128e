// Paths in the content folder, which have forward slashes on every system.

export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf('/'), 0));

export const isInside = (path: string, folder: string): boolean => !folder || path.startsWith(`${folder}/`);

export const withoutNoteExtension = (path: string): string => path.replace(/\.(md|markdown)$/i, '');

/** The names along a path, with `.` and `..` worked out. */
export function stepsOf(path: string): string[] {
  const steps: string[] = [];
  for (const step of path.split(/[/\\]/).map((name) => name.trim())) {
    if (step === '..') steps.pop();
    else if (step && step !== '.') steps.push(step);
  }
  return steps;
}

/** How many steps two paths share from their start. */
export function sharedSteps(a: string[], b: string[]): number {
  const parting = a.findIndex((step, index) => step !== b[index]);
  return parting < 0 ? a.length : parting;
}
