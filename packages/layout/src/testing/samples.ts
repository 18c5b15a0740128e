import type { PictureSource, SearchRecord } from '@site/primitives/core';
import type { SidebarContent } from '../core/navigation';

export const sidebar: SidebarContent = {
  title: 'Things to Do',
  entries: [
    { label: 'Recipes', href: '#/Recipes', icon: 'pot', hobby: 'recipes' },
    {
      label: 'TTRPG Info',
      icon: 'die',
      hobby: 'tabletop',
      links: [{ label: 'Lantern Watch Character Sheet', href: '#/Sheet.pdf', opensNewTab: true }],
    },
    {
      label: 'Magic Decks',
      icon: 'cards',
      hobby: 'magic',
      links: [
        { label: 'Commander', href: '#/Magic/Commander' },
        { label: 'Modern', href: '#/Magic/Modern' },
      ],
    },
  ],
};

export function hillsIn(colour: string): PictureSource {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60"><path d="M0 0h90v60H0z" fill="#f3dfb4"/><circle cx="66" cy="18" r="8" fill="#fffdf8"/><path d="M0 42Q22 18 45 40T90 34V60H0z" fill="${colour}"/></svg>`;
  return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, width: 900, height: 600 };
}

export const records: SearchRecord[] = [
  {
    group: 'Recipes',
    title: 'Crème Brûlée',
    text: '500ml double cream, 5 egg yolks, 1 vanilla pod',
    href: '/Recipes/CremeBrulee',
  },
  {
    group: 'Recipes',
    title: 'Aubergine Meatballs',
    text: '2 aubergines, 1 egg, breadcrumbs',
    href: '/Recipes/AubergineMeatballs',
  },
  {
    group: 'Recipes',
    title: 'Ratatouille',
    text: '1 aubergine, 2 courgettes, 4 tomatoes',
    href: '/Recipes/Ratatouille',
  },
  {
    group: 'Decks',
    title: "Titan's Nest",
    text: 'Fill the graveyard, then spend it.',
    href: '/Magic/Modern/Nest',
  },
  ...['White', 'Blue', 'Black', 'Red', 'Green', 'Simic'].map((deck) => ({
    group: 'Cards',
    title: 'Sol Ring',
    context: deck,
    href: `/Magic/Commander/${deck}?card=Sol+Ring`,
  })),
  {
    group: 'Books',
    title: 'The High Moor',
    isPassage: true,
    context: 'The World Book · Page 12',
    text: `${'The road climbs for a day and a night. '.repeat(6)}A Giant sleeps under the ring of stones. ${'Nobody wakes her. '.repeat(9)}`,
    href: '/Book#page=12',
    matchParameter: 'search',
  },
  {
    group: 'Lore',
    title: 'Old Mother Reed',
    text: 'She minds the sluices.',
    href: '/Fen/Gods#old-mother-reed',
    alternative: { label: 'World book, page 7', href: '/Book#page=7', matchParameter: 'search' },
  },
];
