export interface Span {
  start: number;
  end: number;
}

export type Mark = Span &
  (
    | { kind: 'strong' | 'em' | 'del' | 'code' | 'adjusted' }
    | { kind: 'link'; href: string }
    | { kind: 'timer'; seconds: number }
  );

/** Formatting lies beside the text, not in it, so that an amount is found whatever markup it crosses. */
export interface RichText {
  text: string;
  marks?: Mark[];
  pictures?: { src: string; alt: string }[];
}

export type Block =
  | { type: 'paragraph' | 'heading'; content: RichText }
  | { type: 'code'; text: string }
  | { type: 'quote'; blocks: Block[] }
  | { type: 'list'; start?: number; items: Block[][] }
  | { type: 'table'; header: RichText[]; rows: RichText[][] };

/** Replaces a span. Edits to one text never overlap. */
export interface Edit extends Span {
  text: string;
}

const byPosition = (a: Span, b: Span): number => a.start - b.start || a.end - b.end;

export function applyEdits(text: string, edits: Edit[]): string {
  return edits
    .toSorted(byPosition)
    .reduceRight((edited, edit) => edited.slice(0, edit.start) + edit.text + edited.slice(edit.end), text);
}

/** Applies edits, keeps the formatting over the same words, and marks each new number as `adjusted`. */
export function editRichText(rich: RichText, edits: Edit[]): RichText {
  let { text, marks = [] } = rich;
  for (const edit of edits.toSorted(byPosition).reverse()) {
    if (text.slice(edit.start, edit.end) === edit.text) continue;
    const end = edit.start + edit.text.length;
    const move = (offset: number): number =>
      offset <= edit.start ? offset : Math.max(offset + end - edit.end, end);
    text = applyEdits(text, [edit]);
    marks = marks.map((mark) => ({ ...mark, start: move(mark.start), end: move(mark.end) }));
    if (/\p{N}/u.test(edit.text)) marks.push({ kind: 'adjusted', start: edit.start, end });
  }
  return { ...rich, text, marks };
}

export function plainText(blocks: Block[]): string {
  return blocks
    .map((block) => {
      if (block.type === 'code') return block.text;
      if (block.type === 'quote') return plainText(block.blocks);
      if (block.type === 'list') return plainText(block.items.flat());
      const parts = block.type === 'table' ? [block.header, ...block.rows].flat() : [block.content];
      return parts.map((part) => part.text).join(' ');
    })
    .join(' ')
    .trim();
}

/** Joins pieces of text, keeping their formatting. */
export function joinRichText(first: RichText, separator: string, second: RichText): RichText {
  const prefix = first.text && second.text ? first.text + separator : first.text;
  const moved = second.marks?.map((mark) => ({
    ...mark,
    start: mark.start + prefix.length,
    end: mark.end + prefix.length,
  }));
  const marks = [...(first.marks ?? []), ...(moved ?? [])];
  const pictures = [...(first.pictures ?? []), ...(second.pictures ?? [])];
  return {
    text: prefix + second.text,
    ...(marks.length > 0 && { marks }),
    ...(pictures.length > 0 && { pictures }),
  };
}
