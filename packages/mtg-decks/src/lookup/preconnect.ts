const connected = new Set<string>();

/** Opens the connection to a host while its first request still waits for something else. */
export function preconnect(href: string): void {
  if (connected.has(href)) return;
  connected.add(href);
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'preconnect', crossOrigin: '', href }),
  );
}
