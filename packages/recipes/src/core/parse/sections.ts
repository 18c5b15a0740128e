import { LABEL_LEVEL, readHeading, STEP_NUMBER, type Heading, type Role } from './headings';
import { bareText, hasContent, type Line } from './lines';
import { looksLikeIngredient, looksLikeStep } from './lineShapes';

export interface Section {
  role: Role | 'introduction';
  /** The line that opens it. */
  opener?: Line;
  /** What its heading says besides "Ingredients", or the part of the dish that it is under. */
  remark?: string;
  level?: number;
  lines: Line[];
}

/** A heading and the lines up to the next one. */
interface Run extends Heading {
  opener: Line;
  lines: Line[];
}

function toRuns(lines: Line[]): { introduction: Line[]; runs: Run[] } {
  const introduction: Line[] = [];
  const runs: Run[] = [];
  for (const line of lines) {
    const heading = readHeading(line);
    const isInsideStep = line.kind === 'text' && line.indent > 1 && !heading?.isExact;
    if (heading && !isInsideStep) runs.push({ ...heading, opener: line, lines: [] });
    else (runs.at(-1)?.lines ?? introduction).push(line);
  }
  return { introduction, runs };
}

function isUnder({ level }: Run, section: Section | undefined): boolean {
  return section?.level !== undefined && (level > section.level || level === LABEL_LEVEL);
}

/** Whether a heading no deeper than "Ingredients" or "Method" carries on with it, as people often let it. */
function carriesOn({ opener, lines }: Run, section: Section): boolean {
  const words = bareText(opener.text);
  if (/^recipe$/i.test(words) && section.role === 'ingredients' && lines.some(looksLikeStep)) return false;
  if (/^(?:for|to) /i.test(words) || STEP_NUMBER.test(words) || !section.lines.some(hasContent)) return true;
  if (section.role === 'method') return lines.some((line) => line.isNumbered);
  if (lines.filter(hasContent).slice(0, 1).some(looksLikeStep)) return false;
  return lines.some(({ kind, text, isNumbered }) => (kind === 'item' && !isNumbered) || /^\p{N}/u.test(text));
}

/** A bold "Tip" between steps 2 and 3 does not end the method. */
function interruptsSteps({ level, lines }: Run, current: Section): boolean {
  const next = lines.find((line) => line.isNumbered);
  return level === LABEL_LEVEL && current.role === 'method' && !!next && parseInt(next.raw) > 1;
}

/**
 * Whether a heading belongs to the section above it, whatever its words: "### Advance preparation" in
 * "## Ingredients", or "### Ingredients" in "## Notes". Only what is under it can say otherwise.
 */
function isOutranked(
  run: Run,
  current: Section,
  hasMethodBelow: boolean,
  seen: Set<Role | undefined>,
): boolean {
  const { role, level, lines } = run;
  if (current.level === undefined || level <= current.level || level === LABEL_LEVEL) return false;
  const opensWithStep = lines.filter(hasContent).slice(0, 1).some(looksLikeStep);
  if (current.role === 'ingredients' && role === 'method') {
    return !opensWithStep && (hasMethodBelow || (!run.isExact && lines.some(looksLikeIngredient)));
  }
  if (current.role === 'method' && role !== 'other')
    return role === 'method' ? /^pr[eé]p/i.test(bareText(run.opener.text)) : opensWithStep;
  const isNotes = !!current.opener && readHeading(current.opener)?.role === 'other';
  return isNotes && role !== 'other' && seen.has(role);
}

/** The kind of section that a heading starts, if it starts one by its words alone. */
function startedRole(run: Run, current: Section, main: Section | undefined): Role | undefined {
  const { role, isExact, opener } = run;
  if (role === 'other') return interruptsSteps(run, current) ? undefined : role;
  if (isExact) return role;
  if (main?.role !== 'method' && /^step\s?1\b/i.test(bareText(opener.text))) return 'method';
  // "Dry ingredients" is a sub-heading wherever it can be, and "Sauce method" anywhere but among ingredients.
  const isSubHeading = isUnder(run, main) && (role === 'ingredients' || main?.role === 'method');
  return isSubHeading || (current.role === 'other' && isUnder(run, current)) ? undefined : role;
}

/** The headings, such as "Pastry", that each have an "Ingredients" of their own under them. */
function findParts(runs: Run[]): Run[] {
  const isList = (run: Run | undefined): run is Run => run?.role === 'ingredients' && run.isExact;
  if (runs.filter(isList).length < 2) return [];
  return runs.filter((run, index) => {
    const next = runs[index + 1];
    return !run.role && isList(next) && next.level > run.level;
  });
}

/** Sorts the lines below the title into introduction, ingredients, method and anything else. */
export function splitSections(lines: Line[]): Section[] {
  const { introduction, runs } = toRuns(lines);
  const parts = new Set(findParts(runs));
  let current: Section = { role: 'introduction', lines: introduction };
  const sections = [current];
  /** The list or method that sub-headings belong to, even after a "Tips" among them. */
  let main: Section | undefined;
  let part: Run | undefined;
  const seen = new Set<Role | undefined>();
  /** By level: where the last method is whose heading outranks that level. */
  const lastMethodAbove = Array.from({ length: LABEL_LEVEL }, (_, level) =>
    runs.findLastIndex((run) => run.role === 'method' && run.level < level),
  );

  function open(role: Role, { opener, level, lines: own }: Run, remark?: string): Section {
    const isFirstStep = role === 'method' && STEP_NUMBER.test(bareText(opener.text));
    current = isFirstStep
      ? { role, opener, level, lines: [opener, ...own] }
      : { role, opener, level, remark, lines: [...own] };
    sections.push(current);
    seen.add(role);
    return current;
  }

  function append(section: Section, { opener, lines: own }: Run): void {
    current = section;
    for (const line of [opener, ...own]) section.lines.push(line);
  }

  for (const [index, run] of runs.entries()) {
    if (part && run.level <= part.level) part = undefined;
    const isSubHeading =
      run.role && isOutranked(run, current, index < (lastMethodAbove[run.level] ?? -1), seen);
    const role = isSubHeading ? undefined : startedRole(run, current, main);
    if (role === 'other') {
      open(role, run);
    } else if (role) {
      main = open(role, run, run.remark || part?.remark);
    } else if (parts.has(run)) {
      part = run;
      if (run.lines.some(hasContent)) open('other', run);
    } else if (current.role === 'introduction' || (current.role === 'other' && isUnder(run, current))) {
      append(current, run);
    } else if (main && (isUnder(run, main) || (current === main && carriesOn(run, main)))) {
      append(main, run);
    } else {
      open('other', run);
    }
  }
  return sections;
}
