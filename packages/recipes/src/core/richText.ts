export interface Span {
  start: number;
  end: number;
}

export type Mark = Span &
  (
    | { kind: 'strong' | 'em' | 'del' | 'code' | 'adjusted' | 'unscaled' }
    /** An amount in a step that surely grows with the recipe, or surely does not. */
    | { kind: 'amount'; isFixed?: boolean }
    /** As the writer marked it: `@olive oil{2%tbsp}`. */
    | { kind: 'ingredient'; name: string; amount: string; isFixed?: boolean }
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
  let [edited, position] = ['', 0];
  for (const edit of edits.toSorted(byPosition)) {
    edited += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return edited + text.slice(position);
}

/** Applies edits, keeps the formatting over the same words, and marks each new number as `adjusted`. */
export function editRichText(rich: RichText, edits: Edit[]): RichText {
  let shift = 0;
  const changes = edits
    .filter(({ start, end, text }) => rich.text.slice(start, end) !== text)
    .sort(byPosition)
    .map((edit) => {
      const start = edit.start + shift;
      shift += edit.text.length - (edit.end - edit.start);
      return { edit, start, end: edit.end + shift };
    });

  function move(offset: number): number {
    const before = changes.findLast(({ edit }) => edit.start < offset);
    return before ? before.end + Math.max(0, offset - before.edit.end) : offset;
  }

  const kept = (rich.marks ?? []).map((mark) => ({ ...mark, start: move(mark.start), end: move(mark.end) }));
  const adjusted = changes
    .filter(({ edit }) => /\p{N}/u.test(edit.text))
    .map(({ start, end }): Mark => ({ kind: 'adjusted', start, end }));
  return { ...rich, text: applyEdits(rich.text, edits), marks: [...kept, ...adjusted] };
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
