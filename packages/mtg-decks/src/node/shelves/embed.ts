import type { Part } from '@site/primitives/core';
import type { Offers, SiteBuilder } from '@site/primitives/node';
import type { Card } from '../../core/cards/card';
import { isNameOf } from '../../core/cards/cardName';
import { ELEMENT_PATH } from '../element/addElement';
import { isMarkedPrivate } from '../privacy';
import { looksLikeCube } from './cubes';
import { readDecks } from './readDecks';
import { readList } from './readList';
import type { ShelfDeck } from './shelfDeck';
import { showList } from './shelfPages';
import { placeOf } from './sourceFile';

type Embed = NonNullable<Offers['embed']>;
type Request = Parameters<Embed>[0];

const COMMENTED_FIELD = /^[/# ]*(\w+) *: *(\w+) *$/gm;

/** A card link, with the facts that it shows and no others. */
export function cardPart(card: Card, name: string, label?: string): Part {
  const { legalities, isGameChanger, prices, tokens, ...shown } = card;
  return { screen: 'CardEmbed', props: { name, label, cards: card.typeLine ? [shown] : undefined } };
}

function cardLink(site: SiteBuilder, { kind, text }: Request): Part | undefined {
  const [name = '', label] = text.split('|').map((part) => part.trim());
  const known = readDecks(site).catalogue.find({ name });
  // A bare link must be the card's own name: `[[Ice]]` or `[[Fog/Notes]]` more likely means a page.
  if (!name || (kind === 'link' && !(known && isNameOf(name, known)))) return undefined;
  return cardPart(known ?? { name, manaCost: '', typeLine: '' }, name, label);
}

/** By its path, its address, its file's name or its title, in that order. */
function findDeck(site: SiteBuilder, written: string): ShelfDeck | undefined {
  const wanted = `/${written
    .trim()
    .replace(/^\.?\//, '')
    .toLowerCase()}`;
  const decks = readDecks(site).shelves.flatMap(({ format, decks: placed }) =>
    placed.flatMap((deck) =>
      deck.file ? { deck, ways: [placeOf(deck.file), `${format}/${deck.key}`, deck.file.path] } : [],
    ),
  );
  const find = (fits: (way: string) => boolean): ShelfDeck | undefined =>
    decks.find(({ ways }) => ways.some((way) => fits(`/${way.toLowerCase()}`)))?.deck;
  return (
    find((way) => way === wanted) ??
    find((way) => way.endsWith(wanted)) ??
    decks.find(({ deck }) => `/${deck.name.toLowerCase()}` === wanted)?.deck
  );
}

function ownDeck(site: SiteBuilder, text: string): Part | undefined {
  const { list, name, isCube, isPrivate, rules } = findDeck(site, text) ?? {};
  const title = isPrivate ? `${name} (private)` : name;
  return (
    list && {
      screen: 'DeckEmbed',
      props: { title, ...showList(list, isCube, rules), elementSrc: site.href(ELEMENT_PATH) },
    }
  );
}

function writtenDeck(site: SiteBuilder, { text, from, line }: Request): Part | undefined {
  const fields = [...text.matchAll(COMMENTED_FIELD)].map(([, name = '', value]) => [
    name.toLowerCase(),
    value,
  ]);
  // With no part at all, the page would show the list as code.
  if (isMarkedPrivate(Object.fromEntries(fields) as object)) return { screen: 'DeckEmbed', props: {} };

  const { catalogue } = readDecks(site);
  const list = readList({ ...from, name: '', extension: '', read: () => Buffer.from(text) }, catalogue);
  if (list.cards.length === 0 || (list.doubt && !text.trim().includes('\n'))) return undefined;
  site.report(
    from,
    list.problems.map((problem) => ({ ...problem, line: line + problem.line })),
  );
  const isCube = list.format?.isCube ?? looksLikeCube(list);
  return {
    screen: 'DeckEmbed',
    props: { title: list.decklist.title, ...showList(list, isCube), elementSrc: site.href(ELEMENT_PATH) },
  };
}

/** Card links and decks for the text of other sections. */
export function offerEmbeds(site: SiteBuilder): Embed {
  return (request) => {
    const { kind, text } = request;
    if (kind === 'link' || kind === 'card') return cardLink(site, request);
    if (kind === 'file') return ownDeck(site, text);
    return kind === 'deck' || kind === 'decklist'
      ? (ownDeck(site, text) ?? writtenDeck(site, request))
      : undefined;
  };
}
