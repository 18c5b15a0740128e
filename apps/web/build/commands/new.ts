import { join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { readBuildSettings } from '../settings';
import { commander, modern } from '../templates/decks';
import { lore } from '../templates/lore';
import { precon } from '../templates/precons';
import { recipe } from '../templates/recipes';
import { startContent } from '../templates/startContent';
import { runCommand } from './command';

const TEMPLATES = new Map(Object.entries({ recipe, deck: commander, commander, modern, precon, lore }));
const KINDS = [...TEMPLATES.keys()].join(', ');
const USAGE = `Usage: npm run new -- <kind> <title>\nThe kinds are ${KINDS}. A deck is a Commander deck.`;

async function ask(question: string): Promise<string> {
  if (!process.stdin.isTTY) throw new Error(USAGE);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return terminal.question(question).finally(() => terminal.close());
}

await runCommand(async () => {
  const [givenKind, ...words] = process.argv.slice(2);
  const kind = (givenKind ?? (await ask(`What kind of thing (${KINDS})? `))).trim();
  const template = TEMPLATES.get(kind.toLowerCase());
  if (!template) throw new Error(`There is no template for "${kind}".\n${USAGE}`);
  const title = (words.join(' ') || (await ask('What is its title? '))).trim().replace(/\s+/g, ' ');

  const { contentFolder } = readBuildSettings();
  const { create, extend = {}, page } = await startContent(contentFolder, template, title);
  for (const path of Object.keys(create)) console.log(`Created ${join(contentFolder, path)}`);
  for (const path of Object.keys(extend)) console.log(`Added it to ${join(contentFolder, path)}`);
  console.log(`Under "npm run dev", its page is ${page}`);
});
