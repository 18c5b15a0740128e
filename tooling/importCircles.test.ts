import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import typescript from 'typescript';
import { expect, test } from 'vitest';

const PACKAGES = join(import.meta.dirname, '../packages');

/** Each source file of a package, and those of the same package that it imports, types included. */
function importsIn(name) {
  const folder = join(PACKAGES, name, 'src');
  const files = readdirSync(folder, { recursive: true })
    .map((file) => String(file).replaceAll(sep, '/'))
    .filter((file) => /\.tsx?$/.test(file));
  const byStem = new Map(files.map((file) => [file.replace(/(\/index)?\.tsx?$/, ''), file]));
  const importsOf = (file) =>
    typescript
      .preProcessFile(readFileSync(join(folder, file), 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => posix.join(file, '..', fileName).replace(/(\/index)?(\.js)?$/, ''))
      .flatMap((stem) => byStem.get(stem) ?? []);
  return new Map(files.map((file) => [file, importsOf(file)]));
}

function circlesIn(imports) {
  const circles: string[] = [];
  const seen = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of imports.get(file) ?? []) visit(next, [...trail, file]);
  }
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

test('a circle is named by its files', () => {
  expect(circlesIn(new Map(Object.entries({ a: ['b', 'd'], b: ['c', 'd'], c: ['b'] })))).toEqual([
    'b → c → b',
  ]);
});

test.each(readdirSync(PACKAGES))('no file of %s imports itself by way of others', (name) => {
  const imports = importsIn(name);
  expect([...imports.values()].flat()).not.toEqual([]);
  expect(circlesIn(imports)).toEqual([]);
});
