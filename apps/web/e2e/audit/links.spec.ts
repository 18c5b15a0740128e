import type { Page } from '@playwright/test';
import { builtPages, siteFacts } from '../support/builtSite';
import { expect, test } from '../support/test';

const routes = builtPages().map(({ route }) => route);

test.describe.configure({ timeout: 120_000 + routes.length * 1000 });

/** Each page as a crawler sees it: from its HTML, with no script run. */
async function crawl(page: Page, siteUrl: string) {
  const pages = [];
  for (const route of routes) {
    const url = new URL(`.${route}`, siteUrl);
    const html = await (await page.request.get(url.href)).text();
    const found = await page.evaluate((text) => {
      const parsed = new DOMParser().parseFromString(text, 'text/html');
      const values = (selector: string, name: string) =>
        [...parsed.querySelectorAll(selector)].flatMap((each) => each.getAttribute(name) || []);
      return {
        title: parsed.title,
        described: values('meta[name=description], meta[property="og:title"]', 'content'),
        previews: values('meta[property="og:image"]', 'content'),
        canonical: values('link[rel=canonical]', 'href'),
        ids: values('[id]', 'id'),
        links: [...values('a[href], link[href]', 'href'), ...values('[src]', 'src')],
      };
    }, html);
    pages.push({ route, url, ...found });
  }
  return pages;
}

test('every page describes itself, and is in the sitemap if there is one', async ({ page, baseURL }) => {
  const pages = await crawl(page, baseURL!);
  expect(pages.filter(({ described }) => described.length !== 2).map(({ route }) => route)).toEqual([]);

  const sitemap = await page.request.get('sitemap.xml');
  const listed = [...(await sitemap.text()).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) =>
    address!.replaceAll('&#39;', "'"),
  );
  const root = sitemap.ok() && new URL(siteFacts().base, listed[0]).href.slice(0, -1);
  for (const { route, canonical } of pages) expect(canonical).toEqual(root ? [root + route] : []);
  expect(listed.sort()).toEqual(pages.flatMap(({ canonical }) => canonical).sort());
});

test('every page has a title of its own, a preview and an address @ours', async ({ page, baseURL }) => {
  const pages = await crawl(page, baseURL!);
  const titles = pages.map(({ title }) => title);
  expect(titles.filter((title, index) => titles.indexOf(title) !== index)).toEqual([]);
  for (const { route, previews, canonical } of pages) {
    expect(previews, route).toHaveLength(1);
    expect(canonical).toEqual([`https://example.org/hobby${route}`]);
  }
});

test('no link or picture leads nowhere', async ({ page, baseURL }) => {
  const pages = await crawl(page, baseURL!);
  const ids = new Map(pages.map(({ url, ids }) => [url.pathname, ids]));
  const linkedFrom = new Map(
    pages.flatMap(({ url, route, links }) =>
      links.map((link) => [URL.parse(link, url.href)?.href.replace(/\?[^#]*/, '') ?? link, route] as const),
    ),
  );

  const broken = [];
  for (const [link, route] of linkedFrom) {
    if (!link.startsWith(`${new URL(baseURL!).origin}/`)) continue;
    const { pathname, hash } = new URL(link);
    const isThere = ids.has(pathname)
      ? !hash ||
        hash.includes('=') ||
        ids.get(pathname)!.some((id) => [id, encodeURI(id)].includes(hash.slice(1)))
      : (await page.request.head(link)).ok();
    if (!isThere) broken.push(`${route} links to ${pathname}${hash}`);
  }
  expect(broken).toEqual([]);
});
