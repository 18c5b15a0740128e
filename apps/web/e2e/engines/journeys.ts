import { PDFDocument } from '@cantoo/pdf-lib';
import { expect } from '@playwright/test';
import { test } from './test';

test('each kind of console error would fail a journey', async ({ visitor }) => {
  await visitor.visit('/');
  await visitor.run(() => {
    console.error('A logged canary');
    document.body.append(
      Object.assign(document.createElement('script'), { src: 'canary.js' }),
      Object.assign(document.createElement('script'), { text: 'inline' }),
      Object.assign(new Image(), { src: 'lost-canary.png' }),
    );
  });
  for (const error of ['logged canary', 'thrown canary', 'rejected canary', 'script-src', 'lost-canary']) {
    await visitor.until((words: string) => String(Reflect.get(window, 'errors')).includes(words), error);
  }
  await expect(visitor.expectNoErrors()).rejects.toThrow('logged canary');
});

test('home leads to a recipe by search', async ({ visitor }) => {
  await visitor.visit('/');
  await visitor.press(/^Search/);
  await visitor.until(() => document.activeElement instanceof HTMLInputElement);
  await visitor.type('frittata');
  await visitor.press(/^Squash Frittata/);
  await visitor.sees('8 large eggs');
});

test('a recipe is converted, timed, cooked and shopped for', async ({ visitor }) => {
  await visitor.visit('/Recipes');
  await visitor.press(/Squash Frittata/, 'US');
  await visitor.sees('400°F');
  await visitor.press('Add to shopping list', /^22 to 25 minutes/, 'Cook mode', /^Next/);
  await visitor.until(() => document.querySelector('[role=dialog] [role=timer]') !== null);
  await visitor.visit('/ShoppingList');
  await visitor.sees(/8 (large )?eggs/);
});

test('a meal is planned, and its list is made', async ({ visitor }) => {
  await visitor.visit('/Recipes/SquashFrittata?scale=1.5');
  await visitor.press(/^Add to plan/, /^Saturday/, 'See the plan');
  await visitor.sees('Serves 6');
  await visitor.press('Make shopping list');
  await visitor.sees('12 large eggs');
});

test('a deck is opened, judged and played, and the game survives a reload', async ({ visitor }) => {
  await visitor.visit('/Magic/Commander');
  await visitor.press(/The Long Feast/, 'Statistics');
  await visitor.sees(/of 99 cards/);
  await visitor.press(
    'Playtest',
    'Mulligan',
    'Keep',
    /Command, 1 card$/,
    'Play',
    /Tap Korvold/,
    'Full screen',
    'Next turn',
  );
  await visitor.sees('Turn 2 · 8 in hand');
  await visitor.visit('/Magic/Commander/Feast?tab=Playtest');
  await visitor.sees('Turn 2 · 8 in hand');
});

test('a deck is embedded in a page of another origin, and played there', async ({ visitor, host }) => {
  await visitor.goto(`${host.url.replace('localhost', '127.0.0.1')}blank.html`);
  await visitor.run((src: string) => {
    document.body.innerHTML = '<mtg-deck>20 Opt\n20 Shock</mtg-deck>';
    document.head.append(Object.assign(document.createElement('script'), { type: 'module', src }));
  }, `${host.url}embed/mtg-deck.js`);
  await visitor.press('Playtest', 'Keep', /Library, 33 cards$/, /Shock$/, 'To graveyard');
  await visitor.sees('Shuffled, and put Shock into the graveyard.');
});

test('a precon shows a card, and draws its sheets', async ({ visitor }) => {
  await visitor.visit('/CustomPrecon/NightFerry');
  await visitor.press('Deckhand Vole', 'Next');
  await visitor.sees('3 of 10');
  await visitor.press('Close', 'Tabletop Simulator');
  await visitor.until(
    () => Number(document.querySelector<HTMLImageElement>('[aria-label=Sheets] img')?.naturalWidth) > 2000,
  );
});

test('the map leads to the lore', async ({ visitor }) => {
  await visitor.visit('/Santryl/Map');
  await visitor.press('Show Stilt Keep on the map', 'Read about Stilt Keep');
  await visitor.until(() => location.pathname.includes('Gazetteer'));
  await visitor.sees('Every place on the island');
});

test('dice are rolled where they are written', async ({ visitor }) => {
  await visitor.visit('/About');
  await visitor.press('Roll 2d6+100');
  await visitor.sees(/\b1(0[2-9]|1[0-2])\b/);
});

test('a book is read as web pages', async ({ visitor }) => {
  await visitor.visit('/Btv/Rules');
  await visitor.press(/Web edition/, /Start reading/);
  await visitor.sees('the herons laugh');
});

test('the reader draws a book, and turns its pages', async ({ visitor }) => {
  await visitor.visit('/Btv/Read#page=4');
  await visitor.sees(/Making a Passenger/i);
  await visitor.until(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('.page[data-page-number="4"] canvas');
    const pixels =
      canvas?.width && canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data;
    return pixels
      ? pixels.some((value, index) => index % 4 === 0 && value < 100 && pixels[index + 3] === 255)
      : false;
  });
  await visitor.press('Previous page');
  await visitor.until(
    () => document.querySelector<HTMLInputElement>('input[aria-label=Page]')?.value === '3',
  );
});

test('the character sheet is filled in and downloaded', async ({ visitor }) => {
  await visitor.visit('/Btv/Sheet');
  await visitor.press('Player');
  await visitor.type('Wren\n');
  await visitor.until(() => JSON.stringify(localStorage).includes('Wren'));

  // The file is taken as it is handed to the browser, since neither driver can follow a download.
  await visitor.run(() => {
    HTMLAnchorElement.prototype.click = () => undefined;
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => {
      if ((file as Blob).type === 'application/pdf') Object.assign(window, { file });
      return createObjectURL(file);
    };
  });
  await visitor.press('More tools', /^Download with your answers/);
  await visitor.until(() => 'file' in window);
  const bytes = await visitor.run(async () => [
    ...new Uint8Array(await Reflect.get(window, 'file').arrayBuffer()),
  ]);
  const pdf = await PDFDocument.load(new Uint8Array(bytes as number[]));
  expect(pdf.getForm().getTextField('Player').getText()).toBe('Wren');
});

test('a page that was never opened is there offline', async ({ visitor, host }) => {
  await visitor.run(() => sessionStorage.setItem('with worker', 'yes'));
  await visitor.visit('/');
  // Not its state, which Firefox can leave at "activating" for good. A worker takes over only once it has the site.
  await visitor.until(() => navigator.serviceWorker.controller !== null);
  await visitor.expectNoErrors();
  await host.close();
  await visitor.visit('/Santryl/Faith');
  await visitor.sees('The Herons');
});
