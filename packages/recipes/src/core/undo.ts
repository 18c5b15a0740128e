const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** By id, and equal items by their turn. */
function index<T>(items: T[], idOf: (item: T) => string): Map<string, T> {
  const seen = new Map<string, number>();
  return new Map(
    items.map((item) => {
      const id = idOf(item);
      seen.set(id, (seen.get(id) ?? 0) + 1);
      return [`${seen.get(id)} ${id}`, item];
    }),
  );
}

/**
 * Takes back the change from `before` to `after`, in a list that has become `now`. Whatever has been changed
 * since, here or in another tab, stays as it is.
 */
export function undone<T>(
  before: T[],
  after: T[],
  now: T[],
  idOf: (item: T) => string = (item) => JSON.stringify(item),
): T[] {
  const [was, became, is] = [index(before, idOf), index(after, idOf), index(now, idOf)];
  const items = [...is].flatMap(([id, item]) =>
    same(item, became.get(id)) ? (was.get(id) ?? []) : [item],
  ) as T[];
  [...was].forEach(([id, item], at) => {
    if (!became.has(id) && !is.has(id)) items.splice(at, 0, item);
  });
  return items;
}
