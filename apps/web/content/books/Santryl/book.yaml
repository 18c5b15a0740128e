version: 1
title: Santryl
subtitle: A carried country for fifth-edition play
cover: cover.svg
chapters:
  - ../../lore/History.md
  - ../../lore/Faith.md
  - ../../lore/Gazetteer.md
