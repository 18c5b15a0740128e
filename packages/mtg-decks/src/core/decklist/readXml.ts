import { zoneNamed, type Zone } from './headings';
import { inferCommanderFromSideboard } from './inferZones';
import { addRow, type Reading } from './reading';

// Each pattern stops at the next "<" or space, so that a broken file is still read in linear time.
const COMMENT_OR_TAG = /<!--[^]*?(?:-->|$)|<(\/?[\w:]+)(\s[^<>]*)?>([^<]*)/g;
const ATTRIBUTE = /\s(\w+)\s?=\s?(?:"([^"]*)"|'([^']*)')/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
/** The bit of MTGO's `Annotation` that marks a commander. */
const COMMANDER_BIT = 1 << 24;

function unescapeXml(text: string): string {
  return text.replace(
    /&(?:#(x[\da-f]{1,5}|\d{1,6})|(amp|lt|gt|quot|apos));/gi,
    (entity, code?: string, name = '') =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? entity),
  );
}

function attributesOf(text: string): Record<string, string | undefined> {
  return Object.fromEntries(
    [...text.matchAll(ATTRIBUTE)].map(([, name = '', double, single = '']) => [
      name.toLowerCase(),
      unescapeXml(double ?? single).trim(),
    ]),
  );
}

/** Reads MTGO's .dek and Cockatrice's .cod. */
export function readXml(source: string): Reading {
  const reading: Reading = { rows: [], problems: [] };
  let zone: Zone = 'main';
  let line = 1;
  let nextBreak = source.indexOf('\n');

  for (const { 1: tag = '', 2: attributeText = '', 3: text = '', index } of source.matchAll(COMMENT_OR_TAG)) {
    for (; nextBreak >= 0 && nextBreak < index; line += 1) nextBreak = source.indexOf('\n', nextBreak + 1);
    const { name = '', quantity, number, sideboard, annotation, ...more } = attributesOf(attributeText);
    if (tag === 'deckname') reading.title = unescapeXml(text).trim();
    if (tag === 'zone') zone = zoneNamed(name) ?? 'outside';
    if (!/^cards?$/i.test(tag) || !attributeText.trim()) continue;

    const dekZone = Number(annotation) & COMMANDER_BIT ? 'commander' : 'sideboard';
    addRow(reading, {
      name,
      quantity: Number(quantity ?? number ?? 1),
      zone: sideboard?.toLowerCase() === 'true' ? dekZone : zone,
      set: more.setshortname,
      collectorNumber: more.collectornumber,
      line,
    });
  }

  if (!/<\/(deck|cockatrice_deck)>/i.test(source) && reading.rows.length > 0) {
    reading.problems.push({ line, message: 'The file stops here, so some cards may be missing.' });
  }
  inferCommanderFromSideboard(reading.rows);
  return reading;
}
