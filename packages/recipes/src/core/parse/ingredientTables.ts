import { bareText, cellsOf, isTableRule, type Line } from './lines';

const COLUMN_ORDER = [
  /amount|quantit|qty|weight|measure|volume|^#$/i,
  /^units?$/i,
  /ingredient|item|name|food/i,
];

/** Turns each row of a table into a line, with its amount first and any remarks last. */
export function flattenTables(lines: Line[]): Line[] {
  let names: string[] = [];
  return lines.flatMap((line, index): Line | Line[] => {
    if (line.kind !== 'row') return line;
    const cells = cellsOf(line);
    if (isTableRule(lines[index + 1]) && !cells.some((cell) => /^\p{N}/u.test(cell))) {
      names = cells.map(bareText);
      return [];
    }
    if (isTableRule(line)) return [];
    const columns = COLUMN_ORDER.map((pattern) => names.findIndex((name) => pattern.test(name)));
    // An unnamed first column beside "Ingredients" holds the amounts.
    if (columns[0] === -1 && names[0] === '' && columns[2] === 1) columns[0] = 0;
    const [amount = '', unit = '', food] = columns.map((column) => cells[column]);
    const others = cells.filter((cell, column) => cell && !columns.includes(column));
    const name = food ?? others.shift() ?? '';
    const measure = `${amount} ${unit}`.replace(/^[-–—\s]+$/, '').trim();
    const parts = /^\p{N}/u.test(bareText(measure)) ? [`${measure} ${name}`] : [name, measure];
    const text = [...parts, ...others].filter(Boolean).join(/^[\p{N}\s./]+\w{0,5}$/u.test(name) ? ' ' : ', ');
    return { ...line, kind: 'item', indent: 0, text };
  });
}
