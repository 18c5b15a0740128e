import type { Meta, StoryObj } from '@storybook/react-vite';
import { BookContents } from './BookContents';

const section = (title: string) => ({ title, href: `#${encodeURIComponent(title)}` });

const meta = {
  title: 'Lore/BookContents',
  component: BookContents,
  args: {
    title: 'The Book of the Fen',
    subtitle: 'Ninety miles of reeds, for any game',
    accent: '#2f5d50',
    startHref: '#start',
    readerHref: '#reader',
    pdfHref: '#pdf',
    chapters: [
      {
        ...section('Getting About'),
        number: 1,
        description: 'By punt in summer, and by skate in winter.',
        sections: ['Punts', 'Skates', 'Stilts'].map(section),
        bookPage: { page: 3, href: '#page=3' },
      },
      { title: 'Gods', number: 2, sections: ['The Great Eel', 'The Heron'].map(section) },
      { ...section('Index'), sections: [], bookPage: { page: 12, href: '#page=12' } },
    ],
    lists: [{ ...section('All entries'), count: 14 }],
  },
} satisfies Meta<typeof BookContents>;

export default meta;

export const AtRest: StoryObj<typeof meta> = {};
