import type { ContentFolder, Started, Template } from '@site/primitives/node';
import { COMMANDER, formatNamed, FORMATS, type Format } from '../../core/formats';
import { findDeckFiles } from './deckFiles';
import { addToShelfFile } from './shelfFile';
import { shelfKey, shelfName, STANDING_SHELVES } from './shelfSettings';

const HINT =
  '// Replace these cards with your own, or paste over this file with an export from any deck site.';

/** A list that keeps to the format's size and limits. */
function sampleList({ name, size, hasCommander, isCube }: Partial<Format> = {}): string[] {
  if (isCube)
    return ['Swords to Plowshares', 'Counterspell', 'Dark Ritual', 'Lightning Bolt', 'Llanowar Elves'].map(
      (card) => `1 ${card}`,
    );
  if (!hasCommander) return ['Deck', '4 Lightning Bolt', '56 Mountain', '', 'Sideboard', '2 Abrade'];
  const lands = `${(size?.cards ?? 0) - 2} Mountain`;
  return name === 'Oathbreaker'
    ? ['Commander', '1 Chandra, Torch of Defiance', '1 Lightning Bolt', '', 'Deck', lands]
    : ['Commander', '1 Torbran, Thane of Red Fell', '', 'Deck', '1 Sol Ring', lands];
}

function startDeck(root: string, shelf: string, { title, name, content }: Parameters<Template>[0]): Started {
  const { shelves, lists } = findDeckFiles(content);
  const isThisShelf = (other = ''): boolean => shelfKey(other) === shelfKey(shelf);
  const [written = shelf, file] = Object.entries(shelves).find(([other]) => isThisShelf(other)) ?? [];
  const neighbour = lists.find(({ folders }) => isThisShelf(folders?.[0]));
  const folder = neighbour?.folders?.[0] ?? shelfName(written);
  const page = `${root}/${shelfName(folder)}/${name}`;
  const text = [HINT, '', ...sampleList(formatNamed(shelf)), ''].join('\n');

  if (neighbour || !STANDING_SHELVES.includes(shelf)) {
    const home = neighbour?.path
      .split('/')
      .slice(0, -(neighbour.folders?.length ?? 0))
      .join('/');
    return {
      page,
      create: { [`${home ?? `decks/lists/${folder}`}/${name}.txt`]: `// Name: ${title}\n${text}` },
    };
  }
  const create = { [`decks/lists/${name}.txt`]: text };
  const shelfText = addToShelfFile(file?.read() ?? 'version: 1\n', { key: name, name: title });
  return file
    ? { page, create, extend: { [file.path]: shelfText } }
    : { page, create: { ...create, [`decks/${shelf.toLowerCase()}.yaml`]: shelfText } };
}

function hasShelf(content: ContentFolder, name: string): boolean {
  const { shelves, lists } = findDeckFiles(content);
  const names = [...Object.keys(shelves), ...lists.flatMap(({ folders }) => folders?.[0] ?? [])];
  return [...names, ...FORMATS.map((format) => format.name)].some(
    (other) => shelfKey(other) === shelfKey(name),
  );
}

/** One for each format, and `deck`, whose title may start with any shelf: `Kitchen Table/Slivers`. */
export function deckTemplates(root: string): Record<string, Template> {
  const deck: Template = (request) => {
    const [, shelf = '', title = ''] = /^([^/]+?) *\/ *(.+)/.exec(request.title) ?? [];
    // The slash of "U/R Delver" is part of its title.
    if (!shelf || !hasShelf(request.content, shelf)) return startDeck(root, COMMANDER.name, request);
    const name = request.name.slice(shelfKey(shelf.replaceAll('&', 'and')).length);
    return startDeck(root, shelfName(shelf), { ...request, title, name });
  };
  const byFormat = FORMATS.map(({ name }): [string, Template] => [
    name.toLowerCase().replace(' ', '-'),
    (request) => startDeck(root, name, request),
  ]);
  return { deck, ...Object.fromEntries(byFormat) };
}
