import '@site/layout/fonts.css';
import './preview.css';
import type { Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';

// Lazily loaded parts are compiled on first use, which is slow on a small machine.
configure({ asyncUtilTimeout: 20_000 });

// No decorator: every component has to work with no provider around it.
const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    a11y: { test: 'error' },
    options: {
      storySort: { order: ['Introduction', 'Layout', 'Recipes', 'Decks', 'Lore', 'Reader', 'Primitives'] },
    },
  },
};

export default preview;
