import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { copyStarter, STARTER } from '../support/starter';

const MARKS = ['b', 'c', 'd', 'f', 'g', 'h', 'k', 'm', 'p'];

/** Makes a copy differ from its original, so that no cache can skip it and search has new words to index. */
export function vary(text: string, extension: string, mark: string): string {
  if (extension === '.svg') return text.replace(/<\/svg>\s*$/, `<g id="copy-${mark}"/></svg>`);
  return text
    .replace(/^(title: .*?)(['"]?)$/m, `$1 ${mark.toUpperCase()}$2`)
    .replace(/(?<=[a-z] )[a-z]{9,}(?= [a-z])(?![^[\n]*\]\])/g, (word) =>
      extension === '.md' ? word + mark : word,
    );
}

function copyVaried(from: string, to: string, mark: string): void {
  cpSync(from, to, { recursive: true });
  const files = statSync(to).isFile()
    ? [to]
    : readdirSync(to, { recursive: true, encoding: 'utf8' }).map((name) => join(to, name));
  const texts = files
    .filter((file) => /\.(md|svg|yaml)$/.test(file))
    .map((file) => ({ file, text: readFileSync(file, 'utf8') }));

  // Links between a book's chapters follow them to their new titles.
  const titles = new Set(texts.map(({ text }) => /^title: (.*)/m.exec(text)?.[1]));
  const relink = (link: string, target: string): string =>
    titles.has(target) ? `${link} ${mark.toUpperCase()}` : link;
  for (const { file, text } of texts) {
    writeFileSync(file, vary(text, extname(file), mark).replace(/\[\[([^\]|#]+)/g, relink));
  }
}

/** Links in the copies of a lore page still lead to the original, so its headings and aliases must not recur. */
function renameEntries(file: string, mark: string): void {
  const text = readFileSync(file, 'utf8')
    .replace(/^#{2,3} .*/gm, `$& ${mark}`)
    .replace(/^- \*\*Also called:.*\n/gm, '');
  writeFileSync(file, text);
}

/** Writes the starter content with nine varied copies of every recipe, deck, precon, lore page and book. */
export function writeTenfoldContent(): string {
  const folder = copyStarter('tenfold');
  for (const section of ['recipes', 'decks/lists', 'precons', 'lore', 'books']) {
    const names = readdirSync(join(STARTER, section)).filter(
      (name) => section !== 'lore' || name.endsWith('.md'),
    );
    for (const { name, ext, base } of names.map((each) => parse(each))) {
      for (const mark of MARKS) {
        const copy = join(folder, section, name + mark.toUpperCase() + ext);
        copyVaried(join(STARTER, section, base), copy, mark);
        if (section === 'lore') renameEntries(copy, mark);
      }
    }
  }
  return folder;
}
