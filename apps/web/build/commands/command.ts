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

/** Reads the content and prints every problem in it. Any error among them ends the command. */
export async function checkedSite(settings: BuildSettings): Promise<Site> {
  const { site, problems } = await collectSite(settings);
  for (const line of describeProblems(problems, settings.contentFolder)) console.error(line);
  if (site) return site;
  const errors = problems.filter(isError).length;
  throw new Error(`The content has ${errors} ${errors === 1 ? 'error' : 'errors'}.`);
}
