import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BARE_SETTINGS, tempFolder, tempSite } from '../../testing/tempFolder';
import { walkFolder } from '../content/walkFolder';
import { collectSite } from '../site/collectSite';
import { removeStarter } from './removeStarter';
import { listStarter } from './starterFiles';

const notes = {
  collect(site) {
    for (const file of site.content.tree('notes'))
      site.addPage({ path: `/${file.name}`, description: String(file.read()), screen: 'Note', props: {} });
  },
};
const config = { sections: [notes] };
const LINKS =
  '    # My favourites\n    - label: Notes\n      links:\n        - { label: Tides, to: /Tides }\n        - label: Herons\n          to: /Herons\n';

function starter() {
  const settings = tempSite({
    'site.yaml': BARE_SETTINGS + LINKS,
    'notes/Tides.md': 'High\nLow\n',
    'notes/birds/Herons.md': 'Grey',
    '.starter/blank/site.yaml': BARE_SETTINGS,
  });
  const at = (path) => join(settings.contentFolder, path);
  writeFileSync(at('.starter/files.json'), JSON.stringify(listStarter(settings.contentFolder)));
  return { settings, at, left: () => walkFolder(settings.contentFolder).map(({ path }) => path) };
}

it('leaves a blank site with no warnings, from a checkout with any line ends', async () => {
  const { settings, at, left } = starter();
  writeFileSync(at('notes/Tides.md'), 'High\r\nLow\r\n');
  await removeStarter(config, settings);
  expect([left(), existsSync(at('notes')), existsSync(at('.starter'))]).toEqual([
    ['site.yaml'],
    false,
    false,
  ]);
  expect(await collectSite(config, settings)).toMatchObject({ site: {}, problems: [] });
});

it("keeps the owner's files and changes, and drops only the entries that lead nowhere", async () => {
  const { settings, at, left } = starter();
  mkdirSync(at('notes/mine'));
  writeFileSync(at('notes/mine/Eels.md'), 'Long');
  appendFileSync(at('notes/Tides.md'), 'Neap');
  appendFileSync(
    at('site.yaml'),
    '    - { label: Eels, to: /Eels }\n    - { label: Soon, to: /Unwritten }\n',
  );
  const before = readFileSync(at('site.yaml'), 'utf8');

  expect(await removeStarter(config, settings)).toEqual([at('site.yaml.bak')]);
  expect(left()).toEqual(['notes/Tides.md', 'notes/mine/Eels.md', 'site.yaml']);
  expect(readFileSync(at('site.yaml'), 'utf8')).toBe(before.replace(/ +- label: Herons\n.*\n/, ''));
  expect(readFileSync(at('site.yaml.bak'), 'utf8')).toBe(before);
});

it.each([
  ['no answer', '', 3],
  ['Enter', '\n', 3],
  ['yes', 'y\n', 1],
])('asks first, and after %s leaves what it should', (_name, input, count) => {
  const { settings, left } = starter();
  const { stdout } = spawnSync(
    process.execPath,
    ['--conditions=@site/source', join(import.meta.dirname, '../../../bin.js'), 'clear:starter'],
    {
      cwd: tempFolder({
        'site.config.ts': 'export default { sections: [] };',
        'package.json': '{"type":"module"}',
      }),
      env: { ...process.env, SITE_CONTENT: settings.contentFolder },
      encoding: 'utf8',
      input,
    },
  );
  expect(stdout).toMatch(/removes 3 starter files.*\(y\/N\)/s);
  expect(left()).toHaveLength(count);
});
