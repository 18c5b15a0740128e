import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { openOwnersContent, SETTINGS_FILE } from '../content/openOwnersContent';
import { describeProblems, isError } from '../site/problems';
import type { Invocation } from './command';
import { createProgressDisplay } from './progressDisplay';

/** Runs a command that one of the site's sections brings. */
export default async function sectionCommand({
  name,
  args,
  settings,
  loadConfig,
}: Invocation): Promise<void> {
  const command = (await loadConfig()).sections.find(({ commands }) => commands?.[name])?.commands?.[name];
  if (!command) throw new Error(`The site has no command "${name}".`);

  const { content, problems } = openOwnersContent(settings);
  // With no settings at all, there is no list of private files to go wrong.
  const errors = problems.filter(isError);
  if (errors.length > 0 && content.find(SETTINGS_FILE.path))
    throw new Error(describeProblems(errors, settings.contentFolder).join('\n'));

  const locate = (path: string): string => join(settings.contentFolder, path);
  await command({
    args,
    locate,
    content,
    save: (path, bytes) => writeFileAtomic.sync(locate(path), Buffer.from(bytes)),
    print(problems) {
      for (const line of describeProblems(problems, settings.contentFolder, true)) console.error(line);
    },
    progress: createProgressDisplay(process.stdout),
  });
}
