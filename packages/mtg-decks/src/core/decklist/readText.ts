import { resolveBareLines } from './bareLines';
import { classifyLines } from './classifyLines';
import { zoneNamed, type Zone } from './headings';
import { inferCommanderFromSideboard, inferZonesFromGaps, type Group } from './inferZones';
import { addRow, type Reading } from './reading';

const FORGE_EXTRAS = /^(avatar|planes|schemes|conspiracy|dungeon|attractions|contraptions)$/i;

interface Section {
  zone: Zone;
  category?: string;
  hasCards?: boolean;
  /** It opened with a heading of its own, so later headings divide it too. */
  isDivided?: boolean;
  /** Its cards name their board, as with `SB:`, so the heading was only a remark. */
  isMarkedByLine?: boolean;
}

const isLeader = ({ zone }: Section): boolean => zone === 'commander' || zone === 'companion';

function sectionAfter(section: Section, heading: string, isBracketed: boolean, followsGap: boolean): Section {
  const zone = isBracketed && FORGE_EXTRAS.test(heading) ? 'outside' : zoneNamed(heading);
  if (zone) return { zone };
  const isDivided = section.isDivided || !section.hasCards;
  const staysOnBoard =
    !isLeader(section) &&
    !section.isMarkedByLine &&
    (section.hasCards ? isDivided || !followsGap : !followsGap);
  return staysOnBoard
    ? { zone: section.zone, category: heading, isDivided }
    : { zone: 'main', category: heading };
}

/** Reads every dialect that has a card on each line. */
export function readText(source: string): Reading {
  const reading: Reading = { rows: [], problems: [] };
  const groups: Group[] = [];
  let group: Group = { rows: [], hasHeading: false };
  let section: Section = { zone: 'main' };
  let isArena = false;

  const lines = resolveBareLines(classifyLines(source));
  lines.forEach((line, index) => {
    if (line.kind === 'title') reading.title ||= line.text.replace(/ from \S+\.(net|com)$/, '').trim();
    if (line.kind === 'problem') reading.problems.push({ line: index + 1, message: line.text });
    if (line.kind === 'blank' && group.rows.length > 0) {
      group = { rows: [], hasHeading: false };
      if (isLeader(section)) section = { zone: 'main' };
    }
    if (line.kind === 'heading') {
      section = sectionAfter(
        section,
        line.text,
        Boolean(line.isBracketed),
        lines[index - 1]?.kind === 'blank',
      );
      group = { rows: [], hasHeading: true };
      isArena ||= line.text === 'Deck';
    }
    if (line.kind !== 'card') return;

    const { quantity = 1, category = section.category, zone = section.zone } = line.card;
    const row = { ...line.card, quantity, category, zone, line: index + 1 };
    if (!addRow(reading, row)) return;
    section.hasCards = true;
    section.isMarkedByLine = line.card.zone === section.zone;
    if (group.rows.push(row) === 1) groups.push(group);
  });

  inferZonesFromGaps(groups);
  // Arena has a heading for the commander, so its sideboard is only a sideboard.
  if (!isArena) inferCommanderFromSideboard(reading.rows);
  return reading;
}
