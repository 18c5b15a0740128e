import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { decodeLeniently } from '@site/primitives/core';
import type { Connect, ViteDevServer } from 'vite';
import type { SiteConfig } from '../..';
import type { SiteApp } from '../../browser/siteApp';
import { pathOf } from '../../addresses';
import type * as Prerender from '../../browser/prerender';
import { pageData, renderDocument } from '../output/document';
import { escapeMarkup } from '../output/html';
import { searchIndexFile } from '../output/indexes';
import { pageDataFile } from '../output/pages';
import { sendFile } from '../serve/sendFile';
import type { BuildSettings } from '../settings';
import { collectSite, type Site } from '../site/collectSite';
import { once } from '../once';
import { describeProblems, isError } from '../site/problems';
import type { Asset, NewPage } from '@site/primitives/node';

export type Respond = (request: Connect.IncomingMessage, response: ServerResponse) => Promise<void>;

const codeVersion = 'dev';

function problemsPage(lines: string[]): string {
  return `<!doctype html><html lang="en-GB"><head><meta charset="utf-8"><title>The content has a mistake</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,"></head>
<body style="margin:0;background:#ddd;color:#26211c;font:17px/1.5 Georgia,serif">
<main style="max-width:860px;margin:8vh auto;padding:8px 32px 24px;border-top:4px solid #9c1c1c;background:#fffdf8">
<h1>The content has a mistake</h1><p>Mend it and save, and the site will come back.</p>
<ul style="font:14px/1.6 ui-monospace,monospace;overflow-wrap:anywhere">
${lines.map((line) => `<li style="margin:12px 0">${escapeMarkup(line)}</li>`).join('')}
</ul></main></body></html>`;
}

/** Everything but the pages' HTML, by path. */
function filesOf(site: Site): Map<string, Asset['bytes']> {
  const pages = [...site.pages.values()].map((page) => pageDataFile(page, codeVersion));
  const files = [...site.assets.values(), ...pages, searchIndexFile(site, codeVersion)];
  return new Map(files.map(({ path, bytes }) => [path, once(bytes)]));
}

/** Reads the content once, and answers requests from it until it changes. */
export async function createResponder(
  config: SiteConfig,
  settings: BuildSettings,
  server: ViteDevServer,
): Promise<Respond> {
  const { site, problems } = await collectSite(config, settings);
  const lines = describeProblems(problems, settings.contentFolder);
  for (const line of lines) server.config.logger.warn(line);
  const files = site && filesOf(site);

  async function render(site: Site, page: NewPage): Promise<string> {
    const { prerenderPage } = (await server.ssrLoadModule(
      join(import.meta.dirname, '../../browser/prerender.tsx'),
    )) as typeof Prerender;
    const prerendered = await prerenderPage(
      (await server.ssrLoadModule('/src/app.ts')).default as SiteApp,
      { ...site.facts, codeVersion },
      pageData(page),
    );
    const appTags = ['<script type="module" src="/src/main.tsx"></script>'];
    return renderDocument({
      site,
      codeVersion,
      appTags,
      content: { ...prerendered, page },
      hasPolicy: false,
    });
  }

  // Vite puts the base before the addresses in a document, and ours have it already. So it is shown
  // only the part that needs its work.
  async function withViteScripts(html: string): Promise<string> {
    const scripts = await server.transformIndexHtml('/', '');
    return html
      .replace('src="/src/', `src="${settings.base}src/`)
      .replace('<title>', () => `${scripts}<title>`);
  }

  return async (request, response) => {
    const send = (name: string, body: Uint8Array | string, status?: number): void =>
      sendFile(request, response, name, Buffer.from(body), status);
    if (!site)
      return send(
        '.html',
        await withViteScripts(
          problemsPage(describeProblems(problems.filter(isError), settings.contentFolder)),
        ),
        500,
      );

    const pathname = (request.originalUrl ?? '').replace(/\?.*/s, '');
    const filePath = decodeLeniently(pathname.slice(settings.base.length - 1));
    const bytes = files?.get(filePath);
    if (bytes) return send(filePath, await bytes());

    const page = site.pages.get(pathOf(settings.base, pathname));
    send('.html', await withViteScripts(await render(site, page ?? site.notFound)), page ? 200 : 404);
  };
}
