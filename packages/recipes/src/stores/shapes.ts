export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

/** A stored address is only ever a path on this site. */
export function isOwnHref(value: unknown): value is string {
  return typeof value === 'string' && !/^\s*(?:[a-z][\w+.-]*:|[/\\]{2})/i.test(value);
}
