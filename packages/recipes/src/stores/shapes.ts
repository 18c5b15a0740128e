export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

export function listOf<T>(value: unknown, isSound: (item: unknown) => item is T): T[] {
  return Array.isArray(value) ? value.filter(isSound) : [];
}

/** A stored or shared address is only ever a path on this site. Browsers pass over control characters in one. */
export function isOwnHref(value: unknown): value is string {
  return typeof value === 'string' && !/^\s*(?:[a-z][\w+.-]*:|[/\\]{2})|\p{Cc}/iu.test(value);
}
