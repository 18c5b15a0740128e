import { resolveBareLines } from './bareLines';
import { classifyLines } from './classifyLines';
import { zoneNamed, type Zone } from './headings';
import { inferCommanderFromSideboard, inferZonesFromGaps, leaveOutTokens, type Group } from './inferZones';
import { addRow, type Reading } from './reading';

const FORGE_EXTRAS = /^(avatar|planes|schemes|conspiracy|dungeon)$/i;
const DECKSTATS_BOARDS = /^(main|sideboard|maybeboard|commander)$/i;

interface Section {
  zone: Zone;
  category?: string;
  hasCards?: boolean;
  /** It opened with a heading of its own, so later headings divide it too. */
  isDivided?: boolean;
  /** Its cards name their board, as with `SB:`, so the heading was only a remark. */
  isMarkedByLine?: boolean;
}

/** These hold a few cards, and end at the next blank line or heading. */
const isShort = ({ zone }: Section): boolean => ['commander', 'companion', 'outside'].includes(zone);

function zoneOfHeading(heading: string, isBracketed: boolean, isDeckstats: boolean): Zone | undefined {
  if (isBracketed && FORGE_EXTRAS.test(heading)) return 'outside';
  // Deckstats users name their own categories, and one called "Maybe" is still in the deck.
  return isDeckstats && !DECKSTATS_BOARDS.test(heading) ? undefined : zoneNamed(heading);
}

function categoryAfter(section: Section, category: string, followsGap: boolean): Section {
  const isDivided = section.isDivided || !section.hasCards;
  const staysOnBoard = !isShort(section) && !section.isMarkedByLine && (isDivided || !followsGap);
  return staysOnBoard ? { zone: section.zone, category, isDivided } : { zone: 'main', category };
}

/** Reads every dialect that has a card on each line. */
export function readText(source: string): Reading {
  const reading: Reading = { rows: [], problems: [] };
  const groups: Group[] = [];
  let group: Group = { rows: [] };
  let section: Section = { zone: 'main' };
  let isArena = false;
  const isDeckstats = source.includes('from deckstats.net');

  const lines = resolveBareLines(classifyLines(source));
  lines.forEach((line, index) => {
    if (line.kind === 'title') reading.title ||= line.text.replace(/ from \S+\.(net|com)$/, '').trim();
    if (line.kind === 'problem') reading.problems.push({ line: index + 1, message: line.text });
    if (line.kind === 'blank' && group.rows.length > 0) {
      group = { rows: [] };
      if (isShort(section)) section = { zone: 'main' };
    }
    if (line.kind === 'heading') {
      const zone = zoneOfHeading(line.text, Boolean(line.isBracketed), isDeckstats);
      section = zone ? { zone } : categoryAfter(section, line.text, lines[index - 1]?.kind === 'blank');
      group = { rows: [], heading: { text: line.text, line: index + 1 } };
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

  reading.problems.push(...leaveOutTokens(groups));
  inferZonesFromGaps(groups);
  // Arena has a heading for the commander, so its sideboard is only a sideboard.
  if (!isArena) inferCommanderFromSideboard(reading.rows);
  return reading;
}
