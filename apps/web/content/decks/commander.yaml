version: 1
title: Commander Decks
rows: [5, 5, 5, 5, 5, 3, 2]
decks:
  - key: White
    name: Giada's Heavenly Host
    preview: Giada, Font of Hope
  - key: Green
    name: Goreclaw's Stampede
    preview: Goreclaw, Terror of Qal Sisma
  - key: Nono
    placeholder: No Deck Yet
