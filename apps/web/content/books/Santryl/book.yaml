version: 1
title: Santryl
subtitle: A carried country for fifth-edition play
cover: cover.svg
accent: '#7a2e1d'
chapters:
  - introduction.md
  - ../../lore/History.md
  - ../../lore/Faith.md
  - map
  - ../../lore/Gazetteer.md
  - ancestries.md
  - backgrounds.md
  - spells.md
  - creatures.md
  - adventure.md
  - index
