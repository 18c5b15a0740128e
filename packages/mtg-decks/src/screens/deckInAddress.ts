import type { Host } from '@site/primitives';
import type { DeckViewOptions } from '../components/viewer/DeckView';

type AddressOptions = Pick<DeckViewOptions, 'initialCard' | 'onCardChange' | 'initialTab' | 'onTabChange'>;

/** Keeps a viewer's card and tab in the address, so that a link or a reload shows the same. */
export function deckInAddress({ query, setQuery }: Host): AddressOptions {
  function keep(name: string, value?: string): void {
    // `query` trails the address by a render.
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setQuery(next);
  }
  return {
    initialCard: query.get('card') ?? undefined,
    onCardChange: (name) => keep('card', name),
    initialTab: query.get('tab') ?? undefined,
    onTabChange: (tab) => keep('tab', tab === 'Cards' ? undefined : tab),
  };
}
