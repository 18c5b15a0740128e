/** Text as it must be written in HTML or XML, between tags or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(
    /[&<>"]/g,
    (character) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[character] ?? '&quot;',
  );
}

type Attributes = Record<string, string | undefined>;

export function tag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeMarkup(value)}"`,
  );
  return `<${name}${written.join('')}>`;
}

/** A block of data. With no `<` in it, nothing that it holds can end the block or open a comment. */
export function jsonBlock(attributes: Attributes, data: unknown): string {
  return `${tag('script', attributes)}${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
}
