import { join } from 'node:path';
import { syncCards } from '@site/mtg-decks/node';
import writeFileAtomic from 'write-file-atomic';
import { CARDS_PATH, findDeckFiles } from '../sections/decks';
import { readBuildSettings } from '../settings';
import { openContentFolder } from '../site/contentFolder';
import { describeProblems, isError } from '../site/problems';
import { runCommand } from './command';
import { createProgressDisplay } from './progressDisplay';

const UNCHANGED = 'cards.json is unchanged.';
const progress = createProgressDisplay(process.stdout);

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function stop(): void {
  progress.clear();
  console.error(`Stopped. ${UNCHANGED}`);
  process.exit(130);
}

await runCommand(async () => {
  const { contentFolder } = readBuildSettings();
  const files = findDeckFiles(openContentFolder(contentFolder));
  if (files.lists.length === 0) {
    throw new Error(`There are no decklists in ${join(contentFolder, 'decks/lists')}.`);
  }

  process.on('SIGINT', stop);
  const { json, cardCount, problems } = await syncCards(files, {
    userAgent: 'HobbySiteCardSync/1.0',
    baseUrl: process.env.SCRYFALL_API?.replace(/\/+$/, '') || undefined,
    onProgress: progress.show,
    onRetry(reason) {
      progress.clear();
      console.error(`${reason} Waiting to try again.`);
    },
  }).catch((cause: Error) => {
    progress.clear();
    throw new Error(`${cause.message} ${UNCHANGED}`, { cause });
  });
  process.off('SIGINT', stop);

  for (const line of describeProblems(problems, contentFolder)) console.error(line);
  if (!json) throw new Error(`Mend the file, or delete it to fetch every card afresh. ${UNCHANGED}`);
  writeFileAtomic.sync(join(contentFolder, files.cards?.path ?? CARDS_PATH), json);

  const errors = problems.filter(isError).length;
  const findings = `${counted(errors, 'error')} and ${counted(problems.length - errors, 'warning')}`;
  console.log(`Saved ${counted(cardCount, 'card')} to cards.json, with ${findings}.`);
  if (errors > 0) process.exitCode = 1;
});
