import { parseYaml, type ParsedYaml } from '@site/primitives/node';
import { z } from 'zod';
import { SIDEBAR_ICONS } from '../core/navigation';
import { themeSchema } from './themeSchema';

// YAML reads a label such as 1984 as a number.
const text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1, 'must not be empty.'),
);

const name = text.transform((value) => value.toLowerCase());

const target = z
  .string()
  .trim()
  .refine(
    (value) => /^\/(?!\/)/.test(value) || (/^(https?:\/\/|mailto:)/i.test(value) && URL.canParse(value)),
    'must be a path such as /Recipes, or an address that starts with https://, http:// or mailto:.',
  );

function oneOf<const Values extends readonly string[]>(
  values: Values,
): z.ZodType<Values[number] | undefined> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? value.trim().toLowerCase() : (value ?? undefined)),
    z.enum(values, `must be one of ${values.join(', ')}.`).optional(),
  );
}

/** A list whose last item was deleted is null in YAML. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((value) => value ?? [], z.array(item));
}

const link = z.strictObject({ label: text, to: target });

const sidebarEntry = z
  .strictObject({
    label: text,
    icon: oneOf(SIDEBAR_ICONS).optional(),
    hobby: name.optional(),
    to: target.optional(),
    links: listOf(link).optional(),
    include: name.optional(),
  })
  .refine(
    ({ to, links, include }) => Boolean(to) !== Boolean(links ?? include),
    'each needs either "to", for a link, or "links", for a group.',
  );

const tile = z.strictObject({
  title: text,
  text,
  to: target,
  picture: text,
  hobby: name.optional(),
});

const settings = z.strictObject({
  version: z.literal(1, 'must be 1, the only version that this release reads.').optional(),
  title: text,
  description: text,
  address: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://example.org.' })
    .nullish(),
  icon: text.nullish(),
  theme: themeSchema.nullish(),
  private: listOf(text).optional(),
  home: z.strictObject({
    heading: text,
    introduction: text.nullish(),
    tiles: listOf(tile).default([]),
    links: listOf(link).optional(),
  }),
  sidebar: z.strictObject({ title: text, entries: listOf(sidebarEntry) }),
});

export type Settings = z.infer<typeof settings>;

/** Reads the site's settings file. */
export function parseSettings(input: string | Uint8Array): ParsedYaml<Settings> {
  return parseYaml(input, settings);
}
