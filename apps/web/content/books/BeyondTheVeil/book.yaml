version: 1
title: Beyond The Veil
subtitle: A game of calling on the dead, by the light of one candle
cover: cover.svg
accent: '#33304f'
chapters:
  - introduction.md
  - characters.md
  - resolution.md
  - conflict.md
  - advancement.md
  - game-master.md
  - first-call.md
  - example.md
  - reference.md
