const BLOCK = /^(P|DIV|LI|TR|PRE|H[1-6])$/;

/** An element's text, line by line, but for what has a `slot`. A blog's editor turns line breaks into `<br>`, paragraphs and lists. */
export function textOf(element: Element): string {
  let text = '';
  /** A line break that is written straight after a tag is only the layout of the HTML. */
  let isAfterTag = false;

  function endLine(): void {
    text += '\n';
    isAfterTag = true;
  }

  function read(node: Node): void {
    if (node !== element && node instanceof Element && node.slot) return;
    if (node instanceof Text) {
      text += isAfterTag ? node.data.trimStart() : node.data;
      isAfterTag &&= !node.data.trim();
    }
    if (node.nodeName === 'BR') endLine();
    const isBlock = BLOCK.test(node.nodeName);
    if (isBlock && !isAfterTag) endLine();
    node.childNodes.forEach(read);
    if (isBlock && !isAfterTag) endLine();
    // A blank line became the gap between two paragraphs, unless every line is a paragraph.
    if (node.nodeName === 'P' && (node as Element).querySelector('br')) endLine();
  }

  read(element);
  return text
    .replaceAll('\u00a0', ' ')
    .replace(/^[ \t]+/gm, '')
    .trim();
}
