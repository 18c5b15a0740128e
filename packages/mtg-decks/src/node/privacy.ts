import { privacyOfField } from '@site/primitives/node';
import { z } from 'zod';

const flag = z.union([z.boolean(), z.coerce.string().pipe(z.stringbool())], 'Write true or false.');

/** The fields that keep a shelf, a deck, a precon or a card off the site. */
export const privacyFields = {
  private: z.preprocess((value) => value ?? undefined, flag.optional()),
  draft: z.preprocess((value) => value ?? undefined, flag.optional()),
  publish: z.preprocess((value) => value ?? undefined, flag.optional()),
};

export function isMarkedPrivate(fields: object): boolean {
  return Object.entries(fields).some(
    ([name, value]) => name in privacyFields && privacyOfField(name, value) === 'private',
  );
}
