import { DeckViewer } from '@site/mtg-decks';
import type { Card } from '@site/mtg-decks/core';
import { createRoot } from 'react-dom/client';

declare global {
  interface Window {
    showDeck: (cards?: Card[]) => void;
  }
}

const root = createRoot(document.getElementById('root') ?? document.body);

// The viewer joins a page that is already drawn, as the rival does.
root.render(<h1>A deck</h1>);

window.showDeck = (cards) =>
  root.render(
    <>
      <h1>A deck</h1>
      <DeckViewer src="deck.txt" cards={cards} />
    </>,
  );
