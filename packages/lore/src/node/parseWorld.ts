import type { Parsed } from '@site/primitives/core';
import { parseYaml } from '@site/primitives/node';
import { z } from 'zod';
import type { Era } from '../core/tree';
import { text, version } from './schemas';

export interface World {
  name: string;
  /** In time order. */
  eras: Era[];
}

const era = z.strictObject({
  code: z.string().regex(/^\p{L}[\p{L}.]{0,7}$/u, 'A code is up to eight letters, such as YL.'),
  name: text,
  countsDown: z.boolean().optional(),
});

const schema = z.strictObject({
  version,
  name: text,
  eras: z
    .array(era)
    .refine(
      (eras) => new Set(eras.map(({ code }) => code.toLowerCase())).size === eras.length,
      'Two eras have the same code.',
    )
    .default([]),
});

/** Reads `world.yaml`. */
export function parseWorld(input: string | Uint8Array): Parsed<World> {
  return parseYaml(input, schema);
}
