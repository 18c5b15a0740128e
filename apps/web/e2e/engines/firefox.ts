import puppeteer from 'puppeteer-core';
import { DIRECT, WINDOW, type Launch } from './driver';
import { PROGRAMS } from './programs';

const proxied = (port: number) => ({
  'network.proxy.type': 1,
  ...Object.fromEntries(
    ['http', 'ssl'].flatMap((scheme) => [
      [`network.proxy.${scheme}`, '127.0.0.1'],
      [`network.proxy.${scheme}_port`, port],
    ]),
  ),
  'network.proxy.no_proxies_on': DIRECT,
  'network.proxy.allow_hijacking_localhost': true,
  // The ways round a proxy: a direct second try, Firefox's own services, and names looked up ahead.
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.connectivity-service.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.dns.native_https_query': false,
  'network.http.speculative-parallel-limit': 0,
  'network.trr.mode': 5,
});

/** With no window, Firefox would report no pointer. This is a fine one that can hover. */
const MOUSE = { 'ui.primaryPointerCapabilities': 6, 'ui.allPointerCapabilities': 6 };

/** Stock Firefox, over WebDriver BiDi. */
export const launchFirefox: Launch = async (proxyPort) => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: PROGRAMS.firefox.find(),
    defaultViewport: WINDOW,
    extraPrefsFirefox: { ...proxied(proxyPort), ...MOUSE },
    networkEnabled: false,
    timeout: 0,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
};
