/** The little that a journey needs of a browser. */
export interface Driver {
  goto: (url: string) => Promise<unknown>;
  /** The value of an expression in the page, awaited. It must be plain data. */
  evaluate: (expression: string) => Promise<unknown>;
  click: (x: number, y: number) => Promise<unknown>;
  /** `\n` is Enter. */
  type: (text: string) => Promise<unknown>;
  close: () => Promise<unknown>;
}

/** The site, and the drivers' own connections. */
export const DIRECT = 'localhost,127.0.0.1';

/** Starts a browser that sends every request to a proxy on this port, but those for `DIRECT`. */
export type Launch = (proxyPort: number) => Promise<Driver>;

export const WINDOW = { width: 1280, height: 900 };
