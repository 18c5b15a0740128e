import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Card } from '@site/mtg-decks/core';
import { createScryfallStandIn } from '../../packages/mtg-decks/src/testing/scryfallStandIn';
import { serveStandIn } from '../../packages/mtg-decks/src/testing/serveStandIn';
import { buildSite, SITE_COMMAND } from './buildSite';
import { APP_FOLDER } from './folders';
import { copyStarter } from './starter';

/** Builds the starter site as it is published, after `cards:sync`. Returns its folder. */
export async function buildPublished(): Promise<string> {
  const content = copyStarter('published');
  const cards = JSON.parse(readFileSync(join(content, 'decks/cards.json'), 'utf8')) as Card[];
  const { baseUrl, close } = await serveStandIn(createScryfallStandIn(cards));
  const env = { ...process.env, SITE_CONTENT: content, SCRYFALL_API: baseUrl };
  await promisify(execFile)(process.execPath, [...SITE_COMMAND, 'cards:sync'], {
    cwd: APP_FOLDER,
    env,
  }).finally(close);
  return buildSite('starter', { content }).folder;
}
