import { join } from 'node:path';
import { ask } from './ask';
import type { Invocation } from './command';
import { startContent } from './startContent';

export default async function startNew({ args, settings, loadConfig }: Invocation): Promise<void> {
  const { sections } = await loadConfig();
  const templates = new Map(sections.flatMap((section) => Object.entries(section.templates ?? {})));
  const kinds = [...templates.keys()].join(', ');
  const usage = `Usage: npm run new -- <kind> <title>\nThe kinds are ${kinds}.`;

  const [givenKind, ...words] = args;
  if (words.length === 0 && !process.stdin.isTTY) throw new Error(usage);
  const kind = givenKind ?? (await ask(`What kind of thing (${kinds})? `, usage));
  const template = templates.get(kind.toLowerCase());
  if (!template) throw new Error(`There is no template for "${kind}".\n${usage}`);
  const title = (words.join(' ') || (await ask('What is its title? ', usage))).trim().replace(/\s+/g, ' ');

  const { contentFolder } = settings;
  const { create, extend = {}, page } = await startContent(contentFolder, template, title);
  for (const path of Object.keys(create)) console.log(`Created ${join(contentFolder, path)}`);
  for (const path of Object.keys(extend)) console.log(`Added it to ${join(contentFolder, path)}`);
  console.log(`Under "npm run dev", its page is ${page}`);
}
