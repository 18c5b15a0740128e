import type { BuildSettings } from '../settings';
import { collectSite, type Site } from '../site/collectSite';
import { describeProblems, isError } from '../site/problems';

/** Runs a command, ending a failure with its message. `DEBUG=1` adds the stack. */
export async function runCommand(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    console.error(process.env.DEBUG || !(error instanceof Error) ? error : error.message);
    process.exitCode = 1;
  }
}

/**
 * Reads the content and, if it is sound, does `work` with it. Then prints every problem, those that
 * the work met included, and throws if any is an error.
 */
export async function withCheckedSite<T>(
  settings: BuildSettings,
  work: (site: Site) => Promise<T>,
): Promise<T> {
  const { site, problems } = await collectSite(settings);
  try {
    const done = site && { result: await work(site) };
    const errors = problems.filter(isError).length;
    if (!done || errors > 0)
      throw new Error(`The content has ${errors} ${errors === 1 ? 'error' : 'errors'}.`);
    return done.result;
  } finally {
    for (const line of describeProblems(problems, settings.contentFolder)) console.error(line);
  }
}
