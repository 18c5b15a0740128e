import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { openContentFolder } from '../content/contentFolder';
import { describeProblems } from '../site/problems';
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

  const locate = (path: string): string => join(settings.contentFolder, path);
  await command({
    args,
    locate,
    content: openContentFolder(settings.contentFolder),
    save: (path, bytes) => writeFileAtomic.sync(locate(path), Buffer.from(bytes)),
    print(problems) {
      for (const line of describeProblems(problems, settings.contentFolder, true)) console.error(line);
    },
    progress: createProgressDisplay(process.stdout),
  });
}
