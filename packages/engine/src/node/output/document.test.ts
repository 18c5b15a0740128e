import { expect, it } from 'vitest';
import { collectSite } from '../site/collectSite';
import { tempSite } from '../../testing/tempFolder';
import { renderDocument } from './document';
import { sitemapFiles } from './indexes';

const AWKWARD = `Mac & "cheese" </script><script>alert(1)</script><!-- $'`;
const page = {
  path: '/Recipes/Mac & Cheese',
  title: AWKWARD,
  description: AWKWARD,
  jsonLd: { name: AWKWARD },
  screen: 'HomeScreen',
  props: {},
};

async function render(address?: string) {
  const { site } = await collectSite({ sections: [] }, { ...tempSite(), base: '/hobby/', address });
  site.pages.set(page.path, page);
  return {
    site,
    html: renderDocument({ site, codeVersion: '1', appTags: [], content: { page, html: '', styleTags: '' } }),
  };
}

it('keeps text as text in the title, the attributes and both JSON blocks', async () => {
  const { html } = await render();
  const blocks = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, json]) => JSON.parse(json));
  expect(blocks).toMatchObject([{ name: AWKWARD }, { page: { title: AWKWARD } }]);
  expect(html).toContain('<title>Mac &amp; &quot;cheese&quot; &lt;/script&gt;');
  expect(html).not.toContain('<!--');
});

it('has canonical links and a sitemap only once the address is known', async () => {
  const address = 'https://example.org/hobby/Recipes/Mac%20%26%20Cheese';
  const known = await render('https://example.org/hobby');
  expect(known.html).toContain(`<link rel="canonical" href="${address}"`);
  expect(sitemapFiles(known.site)[0].bytes()).toContain(`<loc>${address}</loc>`);

  const unknown = await render();
  expect(unknown.html).not.toContain('canonical');
  expect(sitemapFiles(unknown.site)).toEqual([]);
});
