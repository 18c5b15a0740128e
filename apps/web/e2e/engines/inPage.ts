// These run in the page, from their source text, so each uses nothing outside itself.

/** Notes what a console would show as an error. WebKit's driver cannot read the console itself. */
export function watchForErrors() {
  const errors: string[] = [];
  Object.assign(window, { errors });
  const log = console.error;
  console.error = (...parts) => {
    errors.push(parts.join(' '));
    log(...parts);
  };
  addEventListener('unhandledrejection', ({ reason }) => errors.push(`Unhandled: ${reason}`));
  addEventListener('securitypolicyviolation', (event) =>
    errors.push(`${event.effectiveDirective} blocked ${event.blockedURI}`),
  );
  addEventListener(
    'error',
    ({ message, target }) => {
      // No console shows this one: it only says that a resize waits for the next frame.
      if (message?.startsWith('ResizeObserver loop')) return;
      if (message) errors.push(message);
      // Not links: Firefox sometimes says that a preloaded module failed, and then runs it.
      else if (target instanceof HTMLImageElement || target instanceof HTMLScriptElement) {
        if (target.src.startsWith(location.origin)) errors.push(`Failed to load ${target.src}`);
      }
    },
    true,
  );
  // As in Chromium, only the journey that needs the service worker pays for its download.
  if (!sessionStorage.getItem('with worker')) Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');
}

/** The text on show, in shadow roots too. */
export function shownText(): string {
  const hosts = [...document.querySelectorAll('*')].flatMap(({ shadowRoot }) => [
    ...(shadowRoot?.children ?? []),
  ]);
  const shown = [document.body, ...hosts].filter((element) => !element.matches('style'));
  return shown
    .map((element) => (element as HTMLElement).innerText)
    .join(' ')
    .replace(/\s+/g, ' ');
}

/** The middle of the first control of this name that a click would reach, once it is still. Otherwise, why there is none. */
export async function placeOf(pattern: string): Promise<[number, number] | string> {
  const roots = [
    document,
    ...[...document.querySelectorAll('*')].flatMap(({ shadowRoot }) => shadowRoot ?? []),
  ];
  const nameOf = (control: Element) =>
    control.getAttribute('aria-label') ??
    (control.textContent!.trim() || control.querySelector('img')?.alt || '');
  const named = roots
    .flatMap((root) => [
      ...root.querySelectorAll('a, button, input, label, summary, textarea, [role=option]'),
    ])
    .filter((control) => new RegExp(pattern).test(nameOf(control).replace(/\s+/g, ' ')));

  for (const control of named.filter(
    (one) => one.getClientRects().length > 0 && !one.matches(':disabled, [aria-disabled=true]'),
  )) {
    const middle = (): [number, number] => {
      const { x, y, width, height } = control.getClientRects()[0] ?? new DOMRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    const isOnTop = () =>
      control.contains((control.getRootNode() as Document).elementFromPoint?.(...middle()) ?? null);
    if (!isOnTop()) control.scrollIntoView({ block: 'center', behavior: 'instant' });
    const before = String(middle());
    for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
    if (String(middle()) === before && isOnTop()) return middle();
  }
  return `${named.length} controls have that name, and none can be pressed`;
}
