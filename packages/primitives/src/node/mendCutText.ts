import { isScalar, visit, type Document } from 'yaml';

const COLOUR = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})(?= +#|$)/i;

/**
 * YAML takes ` #` for the start of a comment, which cuts `Chilli #2` short. This puts back what can only be
 * text: a number, or a colour. It returns the others that do not look like comments, to be warned of.
 */
export function mendCutText(document: Document, source: string): { offset: number; cut: string }[] {
  const doubts: { offset: number; cut: string }[] = [];
  visit(document, (key, node) => {
    if (key === 'key' || !isScalar(node) || node.type !== 'PLAIN' || !node.range) return;
    const offset = node.range[1];
    const rest = /[ \t]*(#.*)/y;
    rest.lastIndex = offset;
    const cut = rest.exec(source)?.[1]?.trimEnd();
    const isEmpty = node.source === '';
    if (!cut || !(isEmpty || typeof node.value === 'string')) return;

    if (isEmpty && COLOUR.test(cut)) node.value = COLOUR.exec(cut)?.[0];
    // A comment may still follow, and may not be meant for visitors.
    else if (/^#\d/.test(cut)) node.value = `${node.source} ${cut.replace(/\s+#(\s.*|$)/, '')}`.trim();
    else if (/^#(\S| \d+$)/.test(cut)) doubts.push({ offset, cut });
  });
  return doubts;
}
