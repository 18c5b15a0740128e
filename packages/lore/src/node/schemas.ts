import { z } from 'zod';

export const version = z.literal(1, 'This release reads version 1 only.').optional();

/** YAML reads `title: 1984` as a number. */
export const text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1, 'This cannot be empty.'),
);

export const DEFAULT_ACCENT = '#7a2e1d';

const COLOUR_HINT = `Write a colour in quotes, such as '${DEFAULT_ACCENT}'.`;
export const colour = z.string(COLOUR_HINT).regex(/^#[\da-f]{6}$/i, COLOUR_HINT);
