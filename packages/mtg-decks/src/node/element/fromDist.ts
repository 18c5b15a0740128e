import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ELEMENT_FOLDER, type GetElementFiles } from './elementFiles';

const read = (path: string): string => readFileSync(join(import.meta.dirname, path), 'utf8');

export const getElementFiles: GetElementFiles = async (scriptName) => {
  const rest = readdirSync(join(import.meta.dirname, ELEMENT_FOLDER)).map(
    (name) => `${ELEMENT_FOLDER}/${name}`,
  );
  return { [scriptName]: read('element.js'), ...Object.fromEntries(rest.map((path) => [path, read(path)])) };
};
