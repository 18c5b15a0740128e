import type { Problem } from '@site/primitives/core';
import type { SiteBuilder } from '@site/primitives/node';
import { arrangeShelves, type Shelf } from './arrangeShelves';
import { brokenRules } from './brokenRules';
import { createCatalogue, type Catalogue } from './catalogue';
import { findDeckFiles } from './deckFiles';
import { parseCardFacts } from './parseCardFacts';
import { MISSING_FACTS } from './readList';
import type { ShelfDeck } from './shelfDeck';

export interface SiteDecks {
  shelves: Shelf[];
  catalogue: Catalogue;
}

const WHY_GUESSED =
  'Its format is only a guess: to state it, move the list into a folder such as lists/Pauper.';

function checkRules(deck: ShelfDeck, shelf: Shelf): Problem[] {
  const rules = deck.rules ?? (deck.isGuessed ? shelf.rules : undefined);
  if (!rules) return [];
  const problems = brokenRules(deck.list?.cards ?? [], rules);
  return deck.rules
    ? problems
    : problems.slice(0, 1).map((first) => ({ ...first, message: `${first.message} ${WHY_GUESSED}` }));
}

function read(site: SiteBuilder): SiteDecks {
  const { cards: factsFile, ...files } = findDeckFiles(site.content);
  const bytes = factsFile?.read() ?? '';
  const facts = site.remembered(import.meta.dirname, ['card facts', bytes], () => parseCardFacts(bytes));
  if (factsFile) site.report(factsFile, facts.problems);

  const shelves = arrangeShelves({
    ...files,
    cards: facts.value ?? [],
    showsPrivate: site.showsPrivate,
    leaveOut: site.leaveOut,
    keepPrivate: ({ path }) => site.content.keepPrivate(path),
    // If the facts cannot be read, warnings that each list's cards are not among them would bury the cause.
    report: (file, problems) =>
      site.report(
        file,
        problems.filter(({ kind }) => facts.value ?? kind !== MISSING_FACTS),
      ),
  });
  const catalogue = createCatalogue(facts.value ?? []);
  for (const shelf of shelves) {
    for (const deck of shelf.decks) if (deck.file) site.report(deck.file, checkRules(deck, shelf));
  }
  return { shelves, catalogue };
}

const bySite = new WeakMap<SiteBuilder, SiteDecks>();

/** A site's decks, read and checked once, whether its shelves or another section's page asks first. */
export function readDecks(site: SiteBuilder): SiteDecks {
  const decks = bySite.get(site) ?? read(site);
  bySite.set(site, decks);
  return decks;
}
