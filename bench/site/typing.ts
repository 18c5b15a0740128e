import type { Page } from '@playwright/test';
import type { Measurement } from '../measurement';
import { withBrowser, withNewVisitor, withSite } from '../support/browser';
import { buildSite } from '../support/buildSite';
import { measureKeystrokes } from '../support/keystrokes';
import { writeLargeContent } from './largeContent';

const FIELDS = [
  {
    name: 'the recipe index',
    path: '/Recipes',
    enter: (page: Page) => page.getByLabel('Find a recipe').focus(),
    queries: ['lentil', 'sweet potato', 'curry'],
  },
  {
    name: 'a shelf',
    path: '/Magic/Commander',
    enter: (page: Page) => page.getByLabel('Plays the card').focus(),
    queries: ['sol ring', 'counterspell'],
  },
  {
    name: 'search',
    path: '/',
    async enter(page: Page) {
      await page.keyboard.press('/');
      await page.getByRole('combobox').fill('soup');
      await page.getByRole('option').first().waitFor();
    },
    queries: [
      'sol ring',
      'lentil curry',
      'aubergeen',
      'the giants',
      'lamplighter',
      'saving throw',
      'creature',
    ],
  },
];

export function typingIn(folder: string, site: string): Promise<Measurement[]> {
  return withSite(folder, (urlOf) =>
    withBrowser(async (browser) => {
      const rows: Measurement[] = [];
      for (const { name, path, enter, queries } of FIELDS) {
        await withNewVisitor(browser, {}, async (page) => {
          await page.goto(urlOf(path), { waitUntil: 'networkidle' });
          await enter(page);
          rows.push(await measureKeystrokes(`${site}: a keystroke in ${name}`, page, queries));
        });
      }
      return rows;
    }),
  );
}

export function benchmarkTyping(): Promise<Measurement[]> {
  const { folder } = buildSite('large', { content: writeLargeContent() });
  return typingIn(folder, '3,000 recipes, 500 decks and 1,000 notes');
}
