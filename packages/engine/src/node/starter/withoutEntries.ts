import { isNode, isPair, isSeq, LineCounter, parseDocument, visit } from 'yaml';

/** YAML less the entry on each of these lines: the innermost item of a list that holds it, or else its field. */
export function withoutEntries(text: string, lines: number[]): string {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter });
  if (document.errors.length > 0) return text;

  const doomed = new Set<unknown>();
  const waiting = new Set(lines);
  visit(document, {
    Scalar(_key, scalar, ancestors) {
      if (!scalar.range || !waiting.delete(lineCounter.linePos(scalar.range[0]).line)) return;
      const path = [...ancestors, scalar];
      doomed.add(path.findLast((_, depth) => isSeq(path[depth - 1])) ?? path.findLast(isPair));
    },
  });
  visit(document, (_key, node) =>
    (isNode(node) || isPair(node)) && doomed.has(node) ? visit.REMOVE : undefined,
  );
  return document.toString({ lineWidth: 0 });
}
