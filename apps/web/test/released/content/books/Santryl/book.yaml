version: 1
title: The Fen Book
subtitle: A damp country
accent: '#224466'
chapters:
  - welcome.md
  - ../../lore/Gods.md
  - ../../lore/Wet Places.md
  - map
  - index
