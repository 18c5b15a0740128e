import type { z } from 'zod';

type Fields = Record<PropertyKey, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function fieldsAt(data: unknown, path: readonly PropertyKey[]): Fields | undefined {
  const found = path.reduce((value, key) => (isFields(value) ? value[key] : undefined), data);
  return isFields(found) ? found : undefined;
}

/** Any file may have these. They are acted on before it is read. */
const PRIVACY_FLAG = /^(draft|private|publish(ed)?)$/i;

function dropPrivacyFlags(fields: Fields, keys: string[]): boolean {
  const flags = keys.filter((key) => PRIVACY_FLAG.test(key));
  for (const key of flags) Reflect.deleteProperty(fields, key);
  return flags.length > 0;
}

function lowerCaseKeys(fields: Fields, keys: string[]): boolean {
  const miscased = keys.filter((key) => !(key.toLowerCase() in fields));
  for (const key of miscased) {
    fields[key.toLowerCase()] = fields[key];
    Reflect.deleteProperty(fields, key);
  }
  return miscased.length > 0;
}

/** What was plainly meant by a value that YAML read as the wrong type; otherwise the value itself. */
function meaningOf(value: unknown, issue: z.core.$ZodIssue): unknown {
  const expected =
    issue.code === 'invalid_type' ? issue.expected : issue.code === 'invalid_value' && typeof issue.values[0];
  if (expected === 'number' && typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value))
    return Number(value);
  return value ?? undefined;
}

/**
 * Mends, in place, a slip that has only one reading: a capital in a field's name, a field left
 * empty, a number in quotes. Returns whether it changed anything.
 */
export function forgive(data: unknown, issue: z.core.$ZodIssue): boolean {
  if (issue.code === 'unrecognized_keys') {
    const fields = fieldsAt(data, issue.path);
    if (!fields) return false;
    return (
      (issue.path.length === 0 && dropPrivacyFlags(fields, issue.keys)) || lowerCaseKeys(fields, issue.keys)
    );
  }
  const [fields, key] = [fieldsAt(data, issue.path.slice(0, -1)), issue.path.at(-1)];
  if (!fields || key === undefined) return false;
  const typed = fields[key];
  const meant = meaningOf(typed, issue);
  if (Object.is(meant, typed)) return false;
  fields[key] = meant;
  return true;
}
