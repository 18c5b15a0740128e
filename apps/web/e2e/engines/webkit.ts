import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { DIRECT, WINDOW, type Launch } from './driver';

const ANSWER_MS = 90_000;
const ENTER = '\uE007';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Xvfb picks a display that is free, and writes its number once it is ready. It dies if that pipe is closed. */
function displayOf(xvfb: ChildProcess) {
  return new Promise<string>((resolve, reject) => {
    createInterface(xvfb.stdout!).once('line', (number) => resolve(`:${number}`));
    xvfb.once('exit', () => reject(new Error('Xvfb stopped before it had a display.')));
  });
}

/** WebKitGTK, over classic WebDriver. It has no headless mode, so it gets a screen in memory. */
export const launchWebKit: Launch = async (proxyPort) => {
  const home = mkdtempSync(join(tmpdir(), 'webkit-'));
  const screen = `${WINDOW.width}x${WINDOW.height}x24`;
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const started: ChildProcess[] = [xvfb];
  function stop() {
    // The browser ends with its display.
    for (const program of started) program.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  process.once('exit', stop);

  const [port, proxy] = [await freePort(), `http://127.0.0.1:${proxyPort}`];
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    DISPLAY: await displayOf(xvfb),
    NO_AT_BRIDGE: '1',
    // With no graphics card, drawing by OpenGL costs several times as much.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    // WebDriver's own proxy setting makes WebKit speak TLS to the proxy.
    GIO_USE_PROXY_RESOLVER: 'libproxy',
    http_proxy: proxy,
    https_proxy: proxy,
    no_proxy: DIRECT,
  };
  started.push(spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' }));

  async function send(method: string, path: string, body?: object) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(ANSWER_MS) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request).catch((cause) => {
      throw new Error(`WebKit did not answer ${method} ${path}`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit answered ${path} with ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => send('GET', 'status')).toPass({ timeout: 60_000 });
  const { sessionId } = await send('POST', 'session', {
    capabilities: { alwaysMatch: { timeouts: { script: ANSWER_MS } } },
  });
  const command = (path: string, body: object) => send('POST', `session/${sessionId}/${path}`, body);
  const perform = (type: string, actions: object[]) =>
    command('actions', { actions: [{ type, id: type, actions }] });
  await command('window/rect', WINDOW);

  return {
    goto: (url) => command('url', { url }),
    evaluate: (expression) => command('execute/sync', { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      perform('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      perform(
        'key',
        [...text.replaceAll('\n', ENTER)].flatMap((value) =>
          ['keyDown', 'keyUp'].map((type) => ({ type, value })),
        ),
      ),
    close: () => send('DELETE', `session/${sessionId}`).finally(stop),
  };
};
