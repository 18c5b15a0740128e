import type { DeckEntry } from './decklist';
import { exportDecklist } from './exportDecklist';

interface EmbedOptions {
  /** The whole address of the element's script. */
  scriptSrc: string;
  title?: string;
  format?: string;
  isCube?: boolean;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');

const attribute = (name: string, value?: string): string =>
  value ? ` ${name}="${escapeHtml(value.replace(/\s+/g, ' '))}"` : '';

function withPrinting(entry: DeckEntry): DeckEntry {
  const { name, set, collectorNumber = '' } = entry;
  return set ? { ...entry, name: `${name} (${set.toUpperCase()}) ${collectorNumber}`.trim() } : entry;
}

/** The HTML that shows a deck on any page. It has no blank line, at which Markdown would stop taking it for HTML. */
export function embedCode(
  entries: readonly DeckEntry[],
  { scriptSrc, title, format, isCube }: EmbedOptions,
): string {
  const list = exportDecklist(entries.map(withPrinting), 'text').replaceAll('\n\n', '\n');
  return [
    `<script type="module" src="${escapeHtml(scriptSrc)}"></script>`,
    `<mtg-deck${attribute('name', title)}${attribute('format', format)}${isCube ? ' cube' : ''}>`,
    `<pre>\n${escapeHtml(list)}</pre>`,
    '</mtg-deck>\n',
  ].join('\n');
}
