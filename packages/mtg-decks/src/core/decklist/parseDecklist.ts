import { decodeText } from '@site/primitives/core';
import type { Decklist } from './decklist';
import { mergeRows } from './mergeRows';
import { readCsv } from './readCsv';
import { readText } from './readText';
import { readXml } from './readXml';

export const MAX_BYTES = 1_000_000;
const MAX_LINES = 10_000;

export const DECK_XML = /<(deck|cockatrice_deck)[\s>]/i;
const WEB_PAGE = /<(!doctype html|html|head|body)[\s>]/i;
/** The whole body of many a failed download, which would read as 404 copies of a card. */
const SERVER_ERROR =
  /^(error\W+)?([45]\d\d\W.*)?((page |file )?not found|forbidden|unauthorized|server error|bad (gateway|request)|unavailable|too many requests|time-?out)\.?(\n|$)/i;
const BINARY = /^(%PDF|PK\p{Cc})|\0/u;

function refusal(message: string): Decklist {
  return { entries: [], problems: [{ line: 1, message }] };
}

function isTooLarge(input: string | Uint8Array): boolean {
  return (
    input.length > MAX_BYTES ||
    (typeof input === 'string' && new TextEncoder().encode(input).length > MAX_BYTES)
  );
}

/**
 * Reads a decklist in any common dialect and encoding, told apart by content. It never throws: a line
 * that cannot be read becomes a problem, and the rest is kept.
 */
export function parseDecklist(input: string | Uint8Array): Decklist {
  if (isTooLarge(input)) return refusal('This is over 1 MB, which is too large for a decklist.');
  const source = decodeText(input).trimEnd();
  if (source.split('\n', MAX_LINES + 1).length > MAX_LINES) {
    return refusal('This has over 10,000 lines, which is too many for a decklist.');
  }

  const start = source.trimStart().slice(0, 2000);
  const isMarkup = start.startsWith('<');
  if (BINARY.test(start)) return refusal('This is not a text file, so it is not a decklist.');
  if (isMarkup ? !DECK_XML.test(start) : WEB_PAGE.test(start)) {
    return refusal('This is a web page or other markup, not a decklist.');
  }
  if (SERVER_ERROR.test(start)) return refusal("This is a server's error message, not a decklist.");
  if (/^(\{|\[\s*[{"])/.test(start)) return refusal('This is JSON, not a decklist. Export the deck as text.');

  const { title, rows, problems } = isMarkup ? readXml(source) : (readCsv(source) ?? readText(source));
  return { ...(title && { title }), entries: mergeRows(rows), problems };
}
