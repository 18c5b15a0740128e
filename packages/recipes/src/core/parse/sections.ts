import { LABEL_LEVEL, readHeading, STEP_NUMBER, type Heading, type Role } from './headings';
import { bareText, hasContent, type Line } from './lines';

export interface Section {
  role: Role | 'introduction';
  /** The line that opens it. */
  opener?: Line;
  /** What its heading says besides "Ingredients", or the part of the dish that it is under. */
  remark?: string;
  lines: Line[];
}

/** A heading and the lines up to the next one. */
interface Run {
  opener: Line;
  heading: Heading;
  lines: Line[];
}

function toRuns(lines: Line[]): { introduction: Line[]; runs: Run[] } {
  const introduction: Line[] = [];
  const runs: Run[] = [];
  for (const line of lines) {
    const heading = readHeading(line);
    const isInsideStep = line.kind === 'text' && line.indent > 1 && !heading?.isExact;
    if (heading && !isInsideStep) runs.push({ opener: line, heading, lines: [] });
    else (runs.at(-1)?.lines ?? introduction).push(line);
  }
  return { introduction, runs };
}

/** Whether a heading no deeper than "Ingredients" or "Method" carries on with it, as people often let it. */
function carriesOn({ opener, lines }: Run, section: Section): boolean {
  const words = bareText(opener.text);
  if (/^(?:for|to) /i.test(words) || STEP_NUMBER.test(words) || !section.lines.some(hasContent)) return true;
  if (section.role === 'method') return lines.some((line) => line.isNumbered);
  return lines.some(({ kind, text, isNumbered }) => (kind === 'item' && !isNumbered) || /^\p{N}/u.test(text));
}

/** Sorts the lines below the title into introduction, ingredients, method and anything else. */
export function splitSections(lines: Line[]): Section[] {
  const { introduction, runs } = toRuns(lines);
  let current: Section = { role: 'introduction', lines: introduction };
  const sections = [current];
  /** The list or method that sub-headings belong to, even after a "Tips" among them. */
  let main: { section: Section; level: number } | undefined;
  let otherLevel = 0;
  /** "Pastry", above an "Ingredients" and a "Method" of its own. */
  let part: { name: string; level: number } | undefined;

  function open(role: Role, { opener, heading, lines: own }: Run, remark?: string): void {
    current = { role, opener, remark, lines: [...own] };
    sections.push(current);
    if (role === 'other') otherLevel = heading.level;
    else main = { section: current, level: heading.level };
  }
  function append(section: Section, { opener, lines: own }: Run): void {
    current = section;
    for (const line of [opener, ...own]) section.lines.push(line);
  }

  runs.forEach((run, index) => {
    const { role, isExact, remark, level } = run.heading;
    const isUnderMain = !!main && (level > main.level || level === LABEL_LEVEL);
    const isUnderOther = current.role === 'other' && (level > otherLevel || level === LABEL_LEVEL);
    const next = runs[index + 1]?.heading;
    const isPart =
      !role && !isUnderMain && next?.role === 'ingredients' && next.isExact && next.level > level;
    const startsMethod = main?.section.role !== 'method' && /^step\s?1\b/i.test(bareText(run.opener.text));
    const isAside =
      role === 'other' &&
      level === LABEL_LEVEL &&
      current.role === 'method' &&
      run.lines.some((line) => line.isNumbered && !/^\s*1\D/.test(line.raw)) &&
      !run.lines.some((line) => /^\s*1\D/.test(line.raw));
    if (part && level <= part.level) part = undefined;

    if (isAside) append(current, run);
    else if (role === 'other') open(role, run);
    else if (
      role &&
      (isExact ||
        (!isUnderOther &&
          !(isUnderMain && main?.section.role !== 'ingredients') &&
          !(isUnderMain && role === 'ingredients')))
    ) {
      open(role, run, remark || part?.name);
    } else if (startsMethod) open('method', { ...run, lines: [run.opener, ...run.lines] });
    else if (isPart) {
      part = { name: remark, level };
      if (run.lines.some(hasContent)) open('other', run);
    } else if (isUnderOther || (!main && current.role === 'introduction')) append(current, run);
    else if (main && (isUnderMain || (current === main.section && carriesOn(run, current))))
      append(main.section, run);
    else {
      open('other', run);
      main &&= { ...main, level: LABEL_LEVEL };
    }
  });
  return sections;
}
