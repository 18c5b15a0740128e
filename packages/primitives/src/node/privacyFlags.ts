const YES = /^(true|yes|y|on|1)$/i;
const NO = /^(false|no|n|off|0|never)$/i;
const EMPTY = /^(|null|undefined|~|\[\])$/i;

const HIDES = /^(draft|private)$/;
const SHOWS = /^(dg)?publish(ed)?$/;
const MAY_HIDE = /^(secret|hidden|unpublished|is(draft|private|secret)|[gd]m(only)?)$/;
const AUDIENCE = /^(visibility|access|audience)$/;
const FOR_THE_OWNER = /^(private|secret|[gd]m([-_ ]?only)?)$/i;

/**
 * What a field such as `draft: true` says of who may see the thing that has it. `doubtful` is for other
 * tools' flags, and for values that are neither yes nor no: the thing is left out, with a warning.
 */
export function privacyOfField(name: string, value: unknown): 'private' | 'doubtful' | 'public' | undefined {
  const key = name.toLowerCase().replace(/[-_]/g, '');
  const text = String(value).trim();
  if (HIDES.test(key)) {
    if (YES.test(text)) return 'private';
    return NO.test(text) || EMPTY.test(text) ? undefined : 'doubtful';
  }
  if (SHOWS.test(key)) return NO.test(text) ? 'private' : YES.test(text) ? 'public' : undefined;
  const mayHide =
    (MAY_HIDE.test(key) && YES.test(text)) ||
    (key === 'public' && NO.test(text)) ||
    (AUDIENCE.test(key) && FOR_THE_OWNER.test(text));
  return mayHide ? 'doubtful' : undefined;
}
