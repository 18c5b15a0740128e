import { z } from 'zod';

/** What any file of settings may hold. The site has acted on the marks of privacy before the file is read. */
export const commonFields = {
  version: z.literal(1, 'This release reads version 1 only.').optional(),
  draft: z.unknown().optional(),
  private: z.unknown().optional(),
  publish: z.unknown().optional(),
};

/** YAML reads `title: 1984` as a number. */
export const text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1, 'This cannot be empty.'),
);

export const DEFAULT_ACCENT = '#7a2e1d';

const COLOUR_HINT = `Write a colour in quotes, such as '${DEFAULT_ACCENT}'.`;
export const colour = z.string(COLOUR_HINT).regex(/^#[\da-f]{6}$/i, COLOUR_HINT);

const PATH_HINT = 'Write a path such as /Eldmoor.';
/** A path from the site's root, with or without its first slash. */
export const sitePath = text
  .transform((path) => `/${path.replace(/^\/+|\/+$/g, '')}`)
  .pipe(z.string().regex(/^(\/[^/\\.:?#*"<>|][^/\\:?#*"<>|]*)+$/, PATH_HINT));

/** One text stands for a list of one. */
export const texts = z.preprocess(
  (value) => (typeof value === 'string' || typeof value === 'number' ? [value] : value),
  z.array(text),
);
