import type { Template } from '@site/primitives/node';
import type { ShelfFormat } from './arrangeShelves';
import { findShelfFile } from './deckFiles';
import { addToShelfFile } from './shelfFile';

const HINT =
  '// Replace these cards with your own, or paste over this file with an export from any deck site.';

function deckTemplate(root: string, format: ShelfFormat, cards: string[]): Template {
  return ({ title, name, content }) => {
    const shelf = findShelfFile(content, format);
    const shelfText = addToShelfFile(shelf?.read() ?? 'version: 1\n', { key: name, name: title });
    const create = { [`decks/lists/${name}.txt`]: [HINT, '', ...cards, ''].join('\n') };
    return {
      page: `${root}/${format}/${name}`,
      ...(shelf
        ? { create, extend: { [shelf.path]: shelfText } }
        : { create: { ...create, [`decks/${format.toLowerCase()}.yaml`]: shelfText } }),
    };
  };
}

const COMMANDER = ['Commander', '1 Torbran, Thane of Red Fell', '', 'Deck', '1 Sol Ring', '98 Mountain'];

const MODERN = ['Deck', '4 Lightning Bolt', '56 Mountain', '', 'Sideboard', '2 Abrade'];

export function deckTemplates(root: string): Record<string, Template> {
  const commander = deckTemplate(root, 'Commander', COMMANDER);
  return { deck: commander, commander, modern: deckTemplate(root, 'Modern', MODERN) };
}
