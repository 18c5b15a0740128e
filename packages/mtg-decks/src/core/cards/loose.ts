// Readers for JSON from a service or from storage, where any field may be missing or of the wrong type.

export type Loose = Record<string, unknown>;

export const asObject = (value: unknown): Loose =>
  value && typeof value === 'object' ? (value as Loose) : {};

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const asText = (value: unknown): string | undefined =>
  typeof value === 'string' && value ? value : undefined;

export const asLetters = (value: unknown): string[] | undefined =>
  Array.isArray(value) ? value.filter((item) => typeof item === 'string') : undefined;

export const asNumber = (value: unknown): number | undefined => {
  const number = typeof value === 'string' ? parseFloat(value) : value;
  return typeof number === 'number' && number >= 0 ? number : undefined;
};

/** Drops the fields that are `undefined`, so that spreading the object erases nothing. */
export function defined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}
