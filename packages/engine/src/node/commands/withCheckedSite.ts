import { parseArgs } from 'node:util';
import { counted } from '@site/primitives/core';
import { collectSite, type Site } from '../site/collectSite';
import { describeProblems, isError, tidyProblems } from '../site/problems';
import type { Invocation } from './command';

/**
 * Reads the content and, if it is sound, does `work` with it. Then prints the problems and the counts.
 * It throws on an error, and with `--strict` on a warning too.
 */
export async function withCheckedSite(
  { args, settings, loadConfig }: Invocation,
  work?: (site: Site) => Promise<void>,
): Promise<void> {
  const { all, strict } = parseArgs({
    args,
    options: { all: { type: 'boolean' }, strict: { type: 'boolean' } },
  }).values;
  const { site, counts, collector } = await collectSite(await loadConfig(), {
    ...settings,
    defersSlowWork: !work,
  });
  // Reading the books' text is what finds a broken PDF.
  await site?.searchRecords();

  const problems = tidyProblems(collector.problems);
  const errors = problems.filter(isError).length;
  const warnings = problems.length - errors;
  const isSound = site && errors === 0 && !(strict && warnings > 0);
  try {
    if (isSound) await work?.(site);
  } finally {
    for (const line of describeProblems(problems, settings.contentFolder, all)) console.error(line);
  }

  const findings = `${errors ? counted(errors, 'error') : 'no errors'} and ${warnings ? counted(warnings, 'warning') : 'no warnings'}`;
  if (!isSound) throw new Error(`The content has ${findings}${errors ? '' : ', and --strict allows none'}.`);
  console.log(
    `${counted(counts.used, 'file')} read, ${counted(site.pages.size, 'page')} made, ${counted(counts.leftOut, 'file')} left out ` +
      `and ${counts.private} kept private, with ${findings}.`,
  );
}
