import { DeckViewer } from '@site/mtg-decks';
import type { Card } from '@site/mtg-decks/core';
import { createRoot } from 'react-dom/client';

declare global {
  interface Window {
    showDeck: (cards?: Card[]) => void;
  }
}

const root = createRoot(document.getElementById('root') ?? document.body);

window.showDeck = (cards) => root.render(<DeckViewer src="deck.txt" cards={cards} />);
