import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tempFolder } from '../../testing/tempFolder';
import { replaceBuild } from './outputFolder';
import { writeFiles } from './writeFiles';

const build = (folder, files) =>
  replaceBuild(folder, async (draft) => {
    await writeFiles(draft, [
      Object.entries(files).map(([path, text]) => ({
        path,
        bytes: typeof text === 'function' ? text : () => text,
      })),
    ]);
  });

const contents = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => statSync(join(folder, path)).isFile() && !path.endsWith('.site-files.json'))
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );

const CHECKOUT = {
  '.git/HEAD': 'main',
  '.nojekyll': 'mine',
  CNAME: 'example.org',
  'blog/post.html': 'Hello',
};

it('removes what the last build wrote, and nothing else, in the folder or beside it', async () => {
  const owned = Object.entries(CHECKOUT).map(([path, text]) => [`pages/${path}`, text]);
  const before = { ...Object.fromEntries(owned), 'pages.draft/plan.txt': 'Soon' };
  const parent = tempFolder(before);
  const out = join(parent, 'pages');
  await build(out, {
    '/.nojekyll': '',
    '/a/b/old.html': 'old',
    '/blog/index.html': 'old',
    '/Leek.html': 'old',
  });
  await build(out, { '/.nojekyll': '', '/leek.html': 'new' });
  expect(contents(parent)).toEqual({ ...before, 'pages/leek.html': 'new' });
  expect(readdirSync(out)).not.toContain('a');
});

it('writes only what changed, and mends what was altered or deleted since', async () => {
  const out = tempFolder();
  const files = { '/same.html': 'a', '/edited.html': 'b', '/spoilt.html': 'c', '/lost.html': 'd' };
  await build(out, files);
  const { ino } = statSync(join(out, 'same.html'));
  writeFileSync(join(out, 'spoilt.html'), 'x');
  rmSync(join(out, 'lost.html'));
  await build(out, { ...files, '/edited.html': 'B' });
  expect(contents(out)).toEqual({
    'same.html': 'a',
    'edited.html': 'B',
    'spoilt.html': 'c',
    'lost.html': 'd',
  });
  expect(statSync(join(out, 'same.html')).ino).toBe(ino);
});

it("changes nothing if one of the owner's files is in the way, and names it", async () => {
  const out = tempFolder({ 'index.html': 'Mine' });
  await expect(build(out, { '/a.js': 'new', '/index.html': 'new' })).rejects.toThrow(
    /index\.html, which no build wrote/,
  );
  expect(contents(out)).toEqual({ 'index.html': 'Mine' });
});

it('keeps the last build whole when a file cannot be made, and names that file', async () => {
  const out = tempFolder();
  await build(out, { '/old.html': 'old' });
  const broken = () => Promise.reject(new Error('No ink'));
  await expect(build(out, { '/new.html': 'new', '/map.png': broken })).rejects.toThrow(
    '/map.png could not be made: No ink',
  );
  expect(contents(out)).toEqual({ 'old.html': 'old' });
});

it('never follows its list out of the folder', async () => {
  const parent = tempFolder({
    'keep.txt': 'Mine',
    'out/.site-files.json': '{"version":1,"files":["../keep.txt"]}',
  });
  await build(join(parent, 'out'), { '/a.html': 'a' });
  expect(contents(parent)).toEqual({ 'keep.txt': 'Mine', 'out/a.html': 'a' });
});

it('replaces what the first release wrote, which kept no list', async () => {
  const kept = (...paths) => paths.map((path) => ({ url: `/hobby/${path}` }));
  const plan = {
    precache: kept('offline.html', 'data/1/Old%20Soup.json'),
    catalogue: { books: kept('Rules.pdf'), reader: [] },
  };
  const props = {
    src: '/hobby/a.jpg',
    srcSet: '/hobby/a.1w.avif 1w, /hobby/a.2w.avif 2w',
    href: '/hobby/blog/photo.jpg',
  };
  const page = `<script type="application/json" id="site-data">${JSON.stringify(props)}</script>`;
  const mine = {
    ...CHECKOUT,
    'blog/photo.jpg': 'Mine',
    'assets/mine.js': 'Mine',
    'robots.txt': 'Disallow: /',
  };
  const released = [
    'data/1/Old Soup.json',
    'Rules.pdf',
    'a.jpg',
    'a.1w.avif',
    'a.2w.avif',
    'pdfjs/6.5.1-9db5ec/a.wasm',
  ];
  const out = tempFolder({
    ...mine,
    ...Object.fromEntries(released.map((path) => [path, 'old'])),
    'sw.js': `self.OFFLINE_PLAN=${JSON.stringify(plan)};\ncode`,
    'offline.html': page,
    'index.html': page,
    'Old Soup/index.html': page,
  });
  await build(out, { '/index.html': 'new' });
  expect(contents(out)).toEqual({ ...mine, 'index.html': 'new' });
});

// Windows cannot send a signal to a process.
it.skipIf(process.platform === 'win32').each([
  ['SIGINT', 'writing', 'old'],
  ['SIGINT', 'moving', 'new'],
  ['SIGKILL', 'writing', 'old'],
])('after %s while %s, the %s site is whole and the next build works', async (signal, moment, age) => {
  const site = (text) => ({ [`/${text}.js`]: text, '/a.html': text, '/b.html': text });
  const out = tempFolder();
  await build(out, site('old'));
  const script = join(tempFolder(), 'interrupt.mjs');
  writeFileSync(
    script,
    `import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    import { replaceBuild } from '${new URL('outputFolder.ts', import.meta.url)}';
    const interrupt = () => process.kill(process.pid, '${signal}');
    const { renameSync } = fs;
    fs.renameSync = (from, to) => { renameSync(from, to); if (to.endsWith('a.html')) interrupt(); };
    syncBuiltinESMExports();
    await replaceBuild(process.argv[2], async (draft) => {
      const files = ${JSON.stringify(site('new'))};
      for (const path in files) draft.write(path, Buffer.from(files[path]));
      if (${moment === 'writing'}) await new Promise(() => { interrupt(); setInterval(() => {}, 1000); });
    });`,
  );
  await once(spawn(process.execPath, ['--import=tsx', script, out], { stdio: 'inherit' }), 'exit');
  const published = () =>
    Object.entries(contents(out)).filter(([path]) => signal !== 'SIGKILL' || !path.startsWith('.'));
  expect(Object.fromEntries(published().map(([path, text]) => [`/${path}`, text]))).toEqual(site(age));

  await build(out, { '/next.html': 'next' });
  expect(contents(out)).toEqual({ 'next.html': 'next' });
});
