import { counted } from '@site/primitives/core';
import type { CommandTools } from '@site/primitives/node';
import { CARDS_PATH, findDeckFiles } from '../shelves/deckFiles';
import { syncCards } from './syncCards';

const UNCHANGED = 'cards.json is unchanged.';

/** `npm run cards:sync` */
export async function syncCommand({ content, locate, save, print, progress }: CommandTools): Promise<void> {
  const files = findDeckFiles(content);
  if (files.lists.every(({ isPrivate }) => isPrivate))
    throw new Error(`There are no decklists in ${locate('decks/lists')}.`);

  function stop(): void {
    progress.clear();
    console.error(`Stopped. ${UNCHANGED}`);
    process.exit(130);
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

  print(problems);
  if (!json) throw new Error(`Mend the file, or delete it to fetch every card afresh. ${UNCHANGED}`);
  save(files.cards?.path ?? CARDS_PATH, json);

  const errors = problems.filter(({ severity }) => severity !== 'warning').length;
  const findings = `${counted(errors, 'error')} and ${counted(problems.length - errors, 'warning')}`;
  console.log(`Saved ${counted(cardCount, 'card')} to cards.json, with ${findings}.`);
  if (errors > 0) process.exitCode = 1;
}
