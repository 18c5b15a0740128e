import { headingLabel, zoneNamed, type Zone } from './headings';
import { inferCommanderFromSideboard } from './inferZones';
import { addRow, type Reading } from './reading';

const DELIMITERS = [',', ';', '\t'];
/** A spreadsheet may have a title and blank rows above its header. */
const MAX_HEADER_LINE = 10;

/** Each column's headers, best first, in lower case with no spaces. */
const HEADERS = {
  name: ['simplename', 'cardname', 'name', 'card'],
  quantity: ['count', 'quantity', 'qty', 'amount', 'copies', 'quantityx', 'totalqty'],
  set: ['setcode', 'editioncode', 'edition', 'set', 'printing'],
  number: ['collectornumber', 'collector#', 'cardnumber'],
  board: ['board', 'section', 'zone'],
  sideboard: ['sideboarded', 'sideboard', 'issideboard'],
  maybeboard: ['maybeboard'],
  commander: ['commander', 'iscommander'],
  category: ['category', 'categories'],
};

const BOARD_COLUMNS = ['commander', 'sideboard', 'maybeboard'] as const;

type Cell = (column: keyof typeof HEADERS) => string;

interface CsvRecord {
  cells: string[];
  line: number;
}

/** A quote that is never closed ends with its line, so that it spoils one record and not the rest. */
function readRecords(source: string, delimiter: string): CsvRecord[] {
  const field = new RegExp(
    ` ?(?:"((?:[^"]|""){0,2000})" ?(?=[${delimiter}\n]|$)|([^${delimiter}\n]*))([${delimiter}\n]|$)`,
    'g',
  );
  const records: CsvRecord[] = [];
  let record: CsvRecord = { cells: [], line: 1 };
  let line = 1;
  for (const [whole, quoted, plain = '', end] of source.matchAll(field)) {
    record.cells.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    line += whole.split('\n').length - 1;
    if (end === delimiter) continue;
    records.push(record);
    record = { cells: [], line };
  }
  return records;
}

function columnsOf({ cells }: CsvRecord): (column: keyof typeof HEADERS) => number {
  const headers = cells.slice(0, 200).map((cell) => cell.toLowerCase().replace(/[\s_]/g, ''));
  return (column) => HEADERS[column].map((header) => headers.indexOf(header)).find((at) => at >= 0) ?? -1;
}

function isHeader(record: CsvRecord): boolean {
  const indexOf = columnsOf(record);
  return indexOf('name') >= 0 && (indexOf('quantity') >= 0 || indexOf('set') >= 0 || record.cells.length > 2);
}

function zoneOf(cell: Cell): Zone | undefined {
  const ticked = BOARD_COLUMNS.find((column) => /^(true|yes|y|1|x)$/i.test(cell(column)));
  if (ticked) return ticked;
  if (/^(acquire|tokens?)$/i.test(cell('board'))) return 'outside';
  return zoneNamed(cell('board') || (cell('category').split(',')[0] ?? ''));
}

/** Reads a table whose header names its columns. Gives `undefined` for text with no such header. */
export function readCsv(source: string): Reading | undefined {
  const top = source.slice(0, 20_000).split('\n', MAX_HEADER_LINE).join('\n');
  const delimiter = DELIMITERS.find((candidate) => readRecords(top, candidate).some(isHeader));
  if (!delimiter) return undefined;

  const records = readRecords(source, delimiter);
  const [header = { cells: [], line: 1 }, ...body] = records.slice(records.findIndex(isHeader));
  const indexOf = columnsOf(header);
  const nameAt = indexOf('name');
  const reading: Reading = { rows: [], problems: [] };
  let section: Zone = 'main';
  for (const { cells, line } of body) {
    const text = cells.join('');
    const heading = text.length < 80 && cells.includes(text) && zoneNamed(headingLabel(text));
    if (heading) section = heading;
    // A name in the last column may hold a comma that nobody quoted.
    if (nameAt === header.cells.length - 1) cells.push(cells.splice(nameAt).filter(Boolean).join(', '));
    const cell: Cell = (column) => cells[indexOf(column)] ?? '';
    if (!text || heading || cell('name') === header.cells[nameAt] || /^total:?$/i.test(cell('name')))
      continue;

    const category = cell('category').split(',')[0] ?? '';
    addRow(reading, {
      name: cell('name').replace(/\s+/g, ' '),
      quantity: Number(cell('quantity').replace(/x$/i, '').replace(',', '.') || 1),
      zone: zoneOf(cell) ?? section,
      // Some tools put the set's whole name under "Edition".
      set: /^\w{2,6}$/.test(cell('set')) ? cell('set') : undefined,
      collectorNumber: cell('number'),
      category: zoneNamed(category) ? undefined : category,
      line,
    });
  }
  inferCommanderFromSideboard(reading.rows);
  return reading;
}
