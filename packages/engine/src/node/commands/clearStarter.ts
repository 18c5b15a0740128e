import { parseArgs } from 'node:util';
import { counted } from '@site/primitives/core';
import { removeStarter } from '../starter/removeStarter';
import { findStarterFiles } from '../starter/starterFiles';
import { ask } from './ask';
import type { Invocation } from './command';
import { withCheckedSite } from './withCheckedSite';

export default async function clearStarter(invocation: Invocation): Promise<void> {
  const { args, settings, loadConfig } = invocation;
  const { yes } = parseArgs({ args, options: { yes: { type: 'boolean', short: 'y' } } }).values;
  const { untouched, changed } = findStarterFiles(settings.contentFolder);
  if (untouched.length === 0) return console.log(`There is no starter content in ${settings.contentFolder}.`);

  console.log(
    `This removes ${counted(untouched.length, 'starter file')} from ${settings.contentFolder}. Your own files stay.`,
  );
  if (changed.length > 0) {
    console.log(
      `So do the starter files that you have changed, less any entries for what has gone: ${changed.join(', ')}.`,
    );
  }
  const answer = yes
    ? 'yes'
    : await ask(
        'Remove them? (y/N) ',
        'Nothing was removed. To go on unasked: npm run clear:starter -- --yes',
      );
  if (!/^y(es)?$/i.test(answer)) return console.log('Nothing was removed.');

  for (const copy of await removeStarter(await loadConfig(), settings))
    console.log(`A list was shortened. It is kept whole as ${copy}`);
  await withCheckedSite({ ...invocation, args: [] });
  console.log('Now give the site your own title in site.yaml, and copy your folders in.');
}
