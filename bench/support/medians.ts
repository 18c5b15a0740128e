export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Runs rivals in turn, round after round, so that a slow spell on the machine falls on all of them alike. */
export async function mediansOf<Name extends string>(
  rounds: number,
  rivals: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const samples = Object.entries<() => Promise<number>>(rivals).map(([name, run]) => ({
    name,
    run,
    values: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { run, values } of samples) values.push(await run());
  }
  return Object.fromEntries(samples.map(({ name, values }) => [name, median(values)])) as Record<
    Name,
    number
  >;
}
