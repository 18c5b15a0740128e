import type { Locator } from '@playwright/test';
import { test } from './support/scryfall';
import { expect, visit } from './support/test';
import { PHONE, tapAt } from './support/touch';

async function dragByFinger(from: Locator, to: Locator) {
  const devtools = await from.page().context().newCDPSession(from.page());
  const [start, end] = [(await from.boundingBox())!, (await to.boundingBox())!];
  const centreOf = ({ x, y, width, height }: typeof start) => ({ x: x + width / 2, y: y + height / 2 });
  const { x, y } = centreOf(start);
  for (const [type, touchPoints] of [
    ['touchStart', [{ x, y }]],
    ['touchMove', [{ x, y: y - 30 }]],
    ['touchMove', [centreOf(end)]],
    ['touchEnd', []],
  ] as const) {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [...touchPoints] });
  }
}

for (const [held, viewport] of Object.entries({
  upright: PHONE.viewport,
  sideways: { width: 844, height: 390 },
})) {
  test.describe(`on a phone held ${held}`, () => {
    test.use({ ...PHONE, viewport });

    test('a game is played by touch, and is still there after a reload', async ({ page, scryfall: _ }) => {
      const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
      const hand = page.getByRole('list', { name: 'Hand' }).getByRole('button');
      const battlefield = page.getByRole('group', { name: 'Battlefield' });

      await visit(page, '/Magic/Commander/Feast');
      await tapAt(page.getByRole('tab', { name: 'Playtest' }));
      for (const name of ['Mulligan', 'Keep']) await tapAt(button(name));
      await expect(battlefield).toBeInViewport({ ratio: 0.99 });
      await expect(hand).toHaveCount(7);

      for (const name of [/^Command/, 'Play', /^Tap Korvold/]) await tapAt(button(name));
      await expect(button(/^Tap Korvold/)).toHaveAttribute('aria-pressed', 'true');
      await dragByFinger(hand.first(), battlefield);
      await expect(battlefield.getByRole('listitem')).toHaveCount(2);

      await page.reload();
      await tapAt(button('Full screen'));
      await expect(button('Leave full screen')).toBeFocused();
      await dragByFinger(button(/^Tap Korvold/), button(/^Graveyard/));
      await expect(button('Graveyard, 1 card')).toBeVisible();
      await button('Undo').click();
      await button('Undo').click();
      await expect(hand).toHaveCount(7);
      await expect(button(/^Tap Korvold/)).toHaveAttribute('aria-pressed', 'true');
    });
  });
}
