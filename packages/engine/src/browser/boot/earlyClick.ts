/** Buttons do nothing until the app has hydrated, so the last one pressed before then is pressed again. */
export function holdEarlyClick(): void {
  let pressed: HTMLButtonElement | undefined;

  function hold(event: MouseEvent): void {
    pressed = (event.target as Element).closest('button') ?? undefined;
    if (!pressed) return;
    // React may be listening already, and would then act twice.
    event.stopPropagation();
    event.preventDefault();
  }

  addEventListener('click', hold, true);
  new MutationObserver((_changes, observer) => {
    observer.disconnect();
    removeEventListener('click', hold, true);
    // Stored state is read in the render that follows hydration, and the press should act on it.
    setTimeout(() => pressed?.click());
  }).observe(document.documentElement, { attributeFilter: ['data-hydrated'] });
}
