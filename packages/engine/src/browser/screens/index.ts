import type { Hosted, Screens } from '@site/primitives';
import type { ComponentType } from 'react';

export type Screen = ComponentType<Hosted<object>>;

const SHELL_SCREENS: Screens = {
  HomeScreen: () => import('./HomeScreen'),
  NotFoundScreen: () => import('./NotFoundScreen'),
};

export async function loadScreen(screens: Screens, name: string): Promise<{ default: Screen }> {
  const load = screens[name] ?? SHELL_SCREENS[name];
  if (!load) throw new Error(`The app's list of screens has no ${name}.`);
  // The section that names a screen gives it its props.
  return (await load()) as { default: Screen };
}
