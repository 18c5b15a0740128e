function nameStep(): void {
  const state = history.state as { key?: string } | null;
  if (!state?.key) history.replaceState({ ...state, key: Math.random().toString(36).slice(2) }, '');
}

/**
 * The router gives a key to each step of the history that it makes, but calls all the browser's own "default".
 * Call this before the router starts, so that it hears of each step first.
 */
export function nameSteps(): void {
  nameStep();
  addEventListener('popstate', nameStep);
}
