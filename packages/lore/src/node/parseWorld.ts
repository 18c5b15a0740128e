import type { Parsed } from '@site/primitives/core';
import { parseYaml } from '@site/primitives/node';
import { z } from 'zod';
import type { DiceRules } from '../core/dice/types';
import type { Era } from '../core/tree';
import { diceSchema } from './diceSchema';
import { isHousekeeping, isPrivateField } from './facts/fieldNames';
import { commonFields, sitePath, text, texts } from './schemas';

export interface World {
  name: string;
  /** Where its pages are: `/Eldmoor`. */
  path?: string;
  /** For its front page. */
  description?: string;
  /** The fields of front matter that fact boxes show, in order. @default all that may be shown */
  facts?: string[];
  /** Whether the end of a line in a note is a line break. */
  lineBreaks?: 'keep' | 'join';
  dice?: DiceRules;
  /** In time order. */
  eras: Era[];
}

const era = z.strictObject({
  code: z.string().regex(/^\p{L}[\p{L}.]{0,7}$/u, 'A code is up to eight letters, such as YL.'),
  name: text,
  countsDown: z.boolean().optional(),
});

const schema = z.strictObject({
  ...commonFields,
  name: text.optional(),
  path: sitePath.optional(),
  description: text.optional(),
  facts: texts.optional(),
  lineBreaks: z.enum(['keep', 'join']).optional(),
  dice: diceSchema.optional(),
  eras: z
    .array(era)
    .refine(
      (eras) => new Set(eras.map(({ code }) => code.toLowerCase())).size === eras.length,
      'Two eras have the same code.',
    )
    .default([]),
});

/** Reads `world.yaml`. A world with no `name` is named after its `path`, or else is `defaultName`. */
export function parseWorld(input: string | Uint8Array, defaultName = 'The world'): Parsed<World> {
  const { value, problems, lineOf } = parseYaml(input, schema);
  value?.facts?.forEach((field, index) => {
    if (!isPrivateField(field) && !isHousekeeping(field)) return;
    const message = `"${field}" is never shown, as its name marks it as private or as an editor's. Rename the field.`;
    problems.push({ line: lineOf(['facts', index]), message, severity: 'warning' });
  });
  const name = value?.name ?? value?.path?.split('/').at(-1) ?? defaultName;
  return { value: value && { ...value, name }, problems };
}
