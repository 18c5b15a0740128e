import { screen, userEvent } from 'storybook/test';

/** For what loads on first use. */
export const LAZILY = { timeout: 10_000 };

/** By keyboard, as a story's clicks all land on one spot, where the second would count as a double tap. */
export async function press(name: string | RegExp): Promise<void> {
  (await screen.findByRole('button', { name }, LAZILY)).focus();
  await userEvent.keyboard('{Enter}');
}
