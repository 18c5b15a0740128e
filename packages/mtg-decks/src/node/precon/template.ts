import type { Template } from '@site/primitives/node';

export const preconTemplate =
  (path: string): Template =>
  ({ title, name }) => ({
    page: `${path}/${name}`,
    create: {
      [`precons/${name}/precon.yaml`]: `version: 1
title: ${JSON.stringify(title)}
description: Say what the deck is about.

# A card's illustration goes in the "art" folder beside this file, named after the card.
# A picture of a whole card goes beside this file, named after the card, and is shown as it is.
cards:
  - name: Your Commander
    cost: '{2}{G}{U}'
    type: Legendary Creature — Frog Wizard
    rules: |
      Vigilance
      {T}: Draw a card, then discard a card.
    flavour: A line of story goes here.
    power: 3
    toughness: 4

  - blank: A card still to come
`,
    },
  });
