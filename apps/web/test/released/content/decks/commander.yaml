version: 1
title: Long Games
rows: [2]
decks:
  - { key: Goblins, name: A Great Many Goblins, preview: Sol Ring, description: Count them later. }
  - { key: Later, placeholder: No Deck Yet }
