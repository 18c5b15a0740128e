import { toDeckCards } from '../../core/analysis/deckCard';
import { indexCards } from '../../core/cards/indexCards';
import { createScryfall } from '../../core/scryfall/createScryfall';
import type { ScryfallOptions } from '../../core/scryfall/scryfallApi';
import { brokenRules } from '../shelves/brokenRules';
import { createCatalogue } from '../shelves/catalogue';
import { formatRows, updateRows } from './cardRows';
import { checkPicture, describeUnknown } from './checkName';
import { fetchCards, type SyncListeners } from './fetchCards';
import { readDeckFiles, type DeckFiles, type SyncProblem } from './readDeckFiles';

/** Each guess is a request of its own, so a file that is no decklist must not take an hour. */
const MAX_GUESSES = 100;

export interface SyncOptions extends SyncListeners, Pick<ScryfallOptions, 'baseUrl' | 'fetch'> {
  /** Scryfall requires a script to name itself: `MySite/1.0`. */
  userAgent: string;
}

export interface SyncResult {
  /** The new text of `cards.json`. Absent when the old one cannot be read, so that it is not overwritten. */
  json?: string;
  /** How many different cards Scryfall gave. */
  cardCount: number;
  problems: SyncProblem[];
}

/**
 * Fetches every card that the decks and their tiles show, and checks each deck against its format.
 * It writes nothing, and rejects if Scryfall cannot be reached.
 */
export async function syncCards(files: DeckFiles, options: SyncOptions): Promise<SyncResult> {
  const { userAgent, baseUrl, fetch, ...listeners } = options;
  const { stored, shelves, mentions, problems } = readDeckFiles(files);
  if (!stored) return { cardCount: 0, problems };

  // A deck whose format is not stated is held to its shelf's, for want of a better.
  const decks = shelves.flatMap((shelf) =>
    shelf.decks.flatMap(({ file, list, rules = shelf.rules }) =>
      file && list && rules ? { file: file.path, entries: list.decklist.entries, format: rules } : [],
    ),
  );
  const source = createScryfall({
    formats: [...new Set(decks.flatMap(({ format }) => format.legality ?? []))].sort(),
    baseUrl,
    fetch,
    headers: { 'User-Agent': userAgent },
    maxFuzzy: MAX_GUESSES,
  });
  const requests = mentions.map(({ request }) => request);
  const answerTo = await fetchCards(source, requests, listeners);
  const found = requests.flatMap((request) => {
    const card = answerTo(request);
    // A guess at a misspelt name is no use to a page, which finds cards by the name in the list.
    return card && indexCards([card])(request) ? { request, card } : [];
  });
  const rows = updateRows(stored, found);
  const { find: findCard, cardFor } = createCatalogue(rows);
  const fetched = new Set(found.map(({ card }) => card.name));
  const hints = new Map<string, string>();

  for (const { file, line, request } of mentions) {
    const card = findCard(request);
    // A row with a picture of its own is the owner's custom card, which Scryfall need not know.
    if (card && (card.image || fetched.has(card.name))) {
      problems.push(...checkPicture(request, card).map((problem) => ({ ...problem, file, line })));
    } else {
      const message =
        hints.get(request.name) ??
        describeUnknown(
          request.name,
          answerTo(request),
          rows.filter((row) => row !== card),
        );
      hints.set(request.name, message);
      problems.push({ file, line, message });
    }
  }
  for (const { file, entries, format } of decks) {
    problems.push(
      ...brokenRules(toDeckCards(entries, cardFor), format).map((problem) => ({ ...problem, file })),
    );
  }
  return { json: formatRows(rows), cardCount: fetched.size, problems };
}
