import type { CardRequest } from '../core/cards/card';
import { requestKey } from '../core/cards/cardName';
import { indexCards } from '../core/cards/indexCards';
import { preloadPicture } from './pictures';
import { storeFor } from './storeFor';
import type { CardDataProps } from './useCards';

/** Sends for cards, and for the first one's picture once its address is known, without waiting for a render. */
export function lookUpAhead(requests: CardRequest[], { cards = [], source, cache }: CardDataProps): void {
  const [first] = requests;
  if (!first) return;
  const findSupplied = indexCards(cards);
  const suppliedPicture = findSupplied(first)?.image;
  if (suppliedPicture) return preloadPicture(suppliedPicture);

  const store = storeFor(source, cache);
  const stop = store.subscribe(() => {
    const answer = store.get().get(requestKey(first));
    if (answer !== 'loading') stop();
    if (typeof answer === 'object') preloadPicture(answer?.image);
  });
  store.request(requests.filter((request) => !findSupplied(request)?.image));
}
