import { decodeText } from '@site/primitives/core';
import { parseYaml, type ParsedYaml } from '@site/primitives/node';
import { isSeq, parseDocument } from 'yaml';
import { z } from 'zod';
import { privacyFields } from '../privacy';

const PLACEHOLDERS = ['No Deck Yet', 'Not Available'] as const;

// YAML reads a name such as 8 or 1996 as a number.
const text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1),
);

const placeholder = z.preprocess(
  (value) => PLACEHOLDERS.find((name) => name.toLowerCase() === String(value).trim().toLowerCase()) ?? value,
  z.enum(PLACEHOLDERS),
);

const slot = z.strictObject({
  key: text,
  name: text.nullish(),
  preview: text.nullish(),
  description: text.nullish(),
  placeholder: placeholder.nullish(),
  ...privacyFields,
});

const shelfFile = z.strictObject({
  version: z.literal(1).optional(),
  title: text.nullish(),
  format: text.nullish(),
  columns: z.int().min(1).max(8).nullish(),
  rows: z.array(z.int().positive()).nullish(),
  decks: z
    .array(z.preprocess((entry) => (typeof entry === 'string' ? { key: entry } : entry), slot))
    .nullish(),
  ...privacyFields,
});

export type SlotSettings = z.infer<typeof slot>;
export type ShelfFile = z.infer<typeof shelfFile>;

export function parseShelfFile(input: string | Uint8Array): ParsedYaml<ShelfFile> {
  return parseYaml(input, shelfFile);
}

/** A shelf's file with one more deck at its end, and its comments and layout kept. */
export function addToShelfFile(input: string | Uint8Array, deck: { key: string; name: string }): string {
  const document = parseDocument(decodeText(input));
  if (isSeq(document.get('decks'))) document.addIn(['decks'], deck);
  else document.set('decks', [deck]);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
