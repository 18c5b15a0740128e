import type { CardText, Precon, PreconCard } from '../core/precon/precon';

function withPicture(card: CardText, colour: string): PreconCard {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88"><path d="M0 0h63v88H0z" fill="${colour}"/><path d="M3 3h57v6H3zM3 52h57v32H3z" fill="#fffaec"/><path d="M3 10h57v40H3z" fill="#16224e"/><circle cx="42" cy="24" r="8" fill="#fdf3cf"/><path d="M3 50V42q14-12 30-2t27-4v14z" fill="${colour}"/></svg>`;
  return {
    ...card,
    picture: { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, width: 744, height: 1039 },
  };
}

export const samplePrecon: Precon = {
  title: 'Night Ferry',
  description: 'A small deck about getting everyone across before dawn.',
  mechanics: [
    { name: 'Embark', text: 'Pay {1} to exile this creature until your next upkeep.' },
    { name: 'Fare', text: 'An extra cost, paid in Treasures.' },
  ],
  slots: [
    withPicture(
      {
        id: 'marl',
        name: 'Marl, Keeper of the Last Crossing but One',
        cost: '{1}{G/U}{U}',
        type: 'Legendary Creature — Otter Citizen',
        rules:
          'Embark ({1}: Exile this creature until your next upkeep.)\nLandfall — Whenever a land you control enters, scry 1.',
        flavour: '“Mind the gap. It bites.”\n—Marl',
        stats: '2/4',
        scene: 'A moon over dark water.',
      },
      '#c9992f',
    ),
    withPicture({ id: 'jetty', name: 'Mossy Jetty', type: 'Land', rules: '{T}: Add {G} or {U}.' }, '#6b4a2e'),
    { blank: 'A boat of your own' },
    { blank: '' },
    withPicture({ id: 'scan', name: 'Only a Picture' }, '#2a62a0'),
  ],
};
