import { decodeText, titleFromName, type Problem } from '@site/primitives/core';
import { nearestMatch } from '@site/primitives/node';
import { nameKey } from '../../core/cards/cardName';
import { COMMANDER, formatNamed, FORMATS, MODERN, type Format } from '../../core/formats';
import { isMarkedPrivate } from '../privacy';
import { MAX_TYPO_EDITS } from './catalogue';
import { parseShelfFile, type ShelfFile, type SlotSettings } from './shelfFile';
import type { Report, SourceFile } from './sourceFile';

const SHELF_FIELD = /^["{ ]*(decks|rows)"? *:/im;

export interface Entry extends SlotSettings {
  isPrivate: boolean;
  lineOf: (field: string) => number;
  complain: (field: string, problem: Omit<Problem, 'line'>) => void;
}

/** A shelf, as far as its file and its name tell. */
export interface ShelfSettings extends Pick<ShelfFile, 'title' | 'rows' | 'columns'> {
  /** As it is in the shelf's address. */
  name: string;
  rules?: Format;
  file?: SourceFile;
  isPrivate: boolean;
  entries: Entry[];
}

/** Equal for a shelf's file and its folder: `kitchen-table.yaml` and `Kitchen Table`. */
export const shelfKey = (name: string): string => nameKey(name.replaceAll('_', ' '));

export function isInFolderOf({ folders = [] }: SourceFile, { name }: Pick<ShelfSettings, 'name'>): boolean {
  return shelfKey(folders[0] ?? '') === shelfKey(name);
}

/** Every site has these two, and a list in no folder goes on one of them. */
export const STANDING_SHELVES = [COMMANDER.name, MODERN.name];

export function shelfName(written: string): string {
  const format = FORMATS.find(({ name }) => name.toLowerCase() === written.toLowerCase());
  return format?.name ?? written.replace(/^./u, (letter) => letter.toUpperCase());
}

/** A file's name as a title: `mono_red` is "Mono Red". One that has capitals keeps its own. */
export function titleOf(name: string): string {
  const words = titleFromName(name).replace(/ +/g, ' ').trim() || name;
  return /\p{Lu}/u.test(words) ? words : words.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** Other tools leave YAML files in a folder of decks. */
export function isShelfFile(file: SourceFile): boolean {
  const text = decodeText(file.read());
  return Boolean(formatNamed(file.name)) || SHELF_FIELD.test(text) || !!parseShelfFile(text).value;
}

export function readShelfSettings(name: string, file: SourceFile | undefined, report: Report): ShelfSettings {
  const { value = {}, problems, lineOf } = parseShelfFile(file?.read() ?? '');
  const { title, rows, columns, format, decks } = value;
  const rules = formatNamed(format ?? name);
  if (format && !rules) {
    const meant = nearestMatch(
      format,
      FORMATS.map((known) => known.name),
      MAX_TYPO_EDITS,
    );
    const message = `"${format}" has no rules here. Did you mean "${meant}"?`;
    if (meant) problems.push({ line: lineOf(['format']), message, severity: 'warning' });
  }
  if (file) report(file, problems);

  const isPrivate = Boolean(file?.isPrivate) || isMarkedPrivate(value);
  const entries = (decks ?? []).map<Entry>((slot, index) => ({
    ...slot,
    isPrivate: isPrivate || isMarkedPrivate(slot),
    lineOf: (field) => lineOf(['decks', index, field]),
    complain: (field, problem) =>
      file && report(file, [{ ...problem, line: lineOf(['decks', index, field]) }]),
  }));
  return { name, title, rows, columns, rules, file, isPrivate, entries };
}
