import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const { verify } = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
const { tasks } = JSON.parse(execSync(`${verify} --dry=json`, { encoding: 'utf8', maxBuffer: Infinity }));

it('never builds the owner’s site for a test', () => {
  const names = tasks.map(({ taskId }) => taskId);
  expect(names).toContain('web#e2e');
  expect(names).not.toContain('web#build');
});

it('hashes the fixture, and none of the owner’s files', () => {
  const files = tasks.flatMap(({ directory, inputs }) =>
    Object.keys(inputs).map((path) => `${directory}/${path}`.replaceAll('\\', '/')),
  );
  expect(files).toContain('apps/web/e2e/fixture/site.yaml');
  expect(files.filter((path) => path.includes('apps/web/content/'))).toEqual([]);
});

it('runs a package’s tests again when the engine changes', () => {
  const { dependencies } = tasks.find(({ taskId }) => taskId === '@site/recipes#test');
  expect(dependencies).toEqual(['@site/engine#sources', '@site/recipes#sources']);
});
