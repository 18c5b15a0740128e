import { decodeText, type Part, type SearchRecord } from '@site/primitives/core';
import { nearestMatch, type ProseLink, type SiteBuilder } from '@site/primitives/node';
import type { Card } from '../../core/cards/card';
import { frontName, nameKey } from '../../core/cards/cardName';
import { indexCards } from '../../core/cards/indexCards';
import { onBoard } from '../../core/decklist/decklist';
import { MAX_TYPO_EDITS } from './catalogue';
import { cardPart } from './embed';
import { readDecks } from './readDecks';
import type { ShelfDeck } from './shelfDeck';

const DELIBERATE = /^card:\s*/i;

/** Makes each `[[Card Name]]` a card link, and warns of one that the deck does not play. */
function cardLinker(site: SiteBuilder, { list, primer }: ShelfDeck): (link: ProseLink) => Part | undefined {
  const played = onBoard(list?.cards ?? [], 'commander', 'main', 'sideboard').map(({ card }) => card);
  const findPlayed = indexCards(played);

  /** `[[Krenko]]` will do, if only one card is called that. */
  function findByFirstName(name: string): Card | undefined {
    const [card, other] = new Set(
      played.filter((one) => nameKey(one.name.split(',')[0] ?? '') === nameKey(name)),
    );
    return other ? undefined : card;
  }

  return ({ target, words, line, isTaken }) => {
    const name = target.replace(DELIBERATE, '');
    const label = words === target ? name : words;
    const own = findPlayed({ name }) ?? findByFirstName(name);
    if (own) return cardPart(own, own.name, label);

    const known = readDecks(site).catalogue.find({ name });
    if (isTaken && !known) return undefined;
    if (primer && !DELIBERATE.test(target)) {
      const meant = nearestMatch(
        name,
        played.map((card) => frontName(card.name)),
        MAX_TYPO_EDITS,
      );
      const advice = meant ? `Did you mean "${meant}"?` : `If that is on purpose, write [[card:${name}]].`;
      const message = `The primer names "${name}", which this deck does not play. ${advice}`;
      site.report(primer, [
        { line, message, severity: 'warning', kind: 'cards that a primer’s deck does not play' },
      ]);
    }
    return cardPart(known ?? { name, manaCost: '', typeLine: '' }, name, label);
  };
}

/**
 * Reads a deck's primer for its page at `path`, and adds it to search. Call it once every section has
 * collected, as a primer may link to any of them.
 */
export async function addPrimer(site: SiteBuilder, deck: ShelfDeck, path: string): Promise<Part | undefined> {
  const file = deck.primer && site.content.find(deck.primer.path);
  if (!file) return undefined;
  if (!site.offers.prose) {
    site.leaveOut(file, 'A primer needs a section that reads Markdown, such as pages(), in site.config.ts.');
    return undefined;
  }

  const { screen, props, title, text } = await site.offers.prose(file, {
    within: path,
    partFor: cardLinker(site, deck),
  });
  const isOwnTitle = ![file.name, deck.name].map(nameKey).includes(nameKey(title));
  const heading = [isOwnTitle && title, file.isPrivate && '(private)'].filter(Boolean).join(' ');
  const hasPicture = decodeText(file.read()).includes('![');
  if (!text && !heading && !hasPicture) return undefined;

  const record: SearchRecord = {
    group: 'Decks',
    title: `${deck.name}: primer`,
    text: `${heading} ${text}`.trim(),
    href: `${site.href(path)}?tab=Primer`,
  };
  site.addSearchRecords(() => [record]);
  return { screen: 'PrimerScreen', props: { heading: heading || undefined, prose: { screen, props } } };
}
