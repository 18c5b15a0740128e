import { addToShelfFile, type ShelfFormat } from '@site/mtg-decks/node';
import { findShelfFile } from '../sections/decks';
import type { Template } from './template';

const HINT =
  '// Replace these cards with your own, or paste over this file with an export from any deck site.';

function deckTemplate(format: ShelfFormat, cards: string[]): Template {
  return ({ title, name, content }) => {
    const shelf = findShelfFile(content, format);
    const shelfText = addToShelfFile(shelf?.read() ?? 'version: 1\n', { key: name, name: title });
    const create = { [`decks/lists/${name}.txt`]: [HINT, '', ...cards, ''].join('\n') };
    return {
      page: `/Magic/${format}/${name}`,
      ...(shelf
        ? { create, extend: { [shelf.path]: shelfText } }
        : { create: { ...create, [`decks/${format.toLowerCase()}.yaml`]: shelfText } }),
    };
  };
}

export const commander = deckTemplate('Commander', [
  'Commander',
  '1 Torbran, Thane of Red Fell',
  '',
  'Deck',
  '1 Sol Ring',
  '98 Mountain',
]);

export const modern = deckTemplate('Modern', [
  'Deck',
  '4 Lightning Bolt',
  '56 Mountain',
  '',
  'Sideboard',
  '2 Abrade',
]);
