import type { Parsed } from '@site/primitives/core';
import { parseYaml } from '@site/primitives/node';
import { z } from 'zod';
import { colour, commonFields, DEFAULT_ACCENT, sitePath, text } from '../schemas';

const field = z.strictObject({
  // In a PDF form, a full stop separates a parent's name from its child's.
  name: text.refine((name) => !name.includes('.'), 'A name cannot hold a full stop.'),
  kind: z.enum(['line', 'number', 'ticks', 'box']).default('line'),
  hint: text.optional(),
  count: z.int().min(1).max(30).default(1),
  labels: z.record(z.string(), text).default({}),
  tick: text.optional(),
});

const panel = z.strictObject({
  title: text.optional(),
  hint: text.optional(),
  width: z.number().positive().default(1),
  across: z.int().min(1).max(8).default(1),
  fields: z.array(field).default([]),
  text: z.array(text).default([]),
});

const schema = z.strictObject({
  ...commonFields,
  title: text,
  subtitle: text.optional(),
  path: sitePath.optional(),
  accent: colour.default(DEFAULT_ACCENT),
  rows: z.array(z.strictObject({ panels: z.array(panel).min(1).max(4) })).min(1),
});

export type SheetPlan = z.infer<typeof schema>;

/** Reads `sheet.yaml`. */
export function parseSheet(input: string | Uint8Array): Parsed<SheetPlan> {
  const { value, problems, lineOf } = parseYaml(input, schema);
  const names = new Set<string>();
  value?.rows.forEach(({ panels }, row) =>
    panels.forEach(({ fields }, column) =>
      fields.forEach(({ name }, index) => {
        const line = lineOf(['rows', row, 'panels', column, 'fields', index]);
        if (names.has(name)) problems.push({ line, message: `Another field is already named "${name}".` });
        names.add(name);
      }),
    ),
  );
  return { value: problems.length === 0 ? value : undefined, problems };
}
