version: 1

title: Ladle & Lore
description: Vegetarian recipes, Magic decks, custom cards and a tabletop world with its books.
icon: home/icon.svg
# Where the site is published, such as https://example.github.io. With it, pages get canonical links and a sitemap.
address:

home:
  heading: Hello welcome to my new website
  introduction: Something to cook, something to shuffle and somewhere to set the next campaign. Pull up a chair.
  tiles:
    - title: Recipes
      text: Vegetarian and vegan dinners that scale, time themselves and write the shopping list.
      to: /Recipes
      picture: home/recipes.svg
      hobby: recipes
    - title: Magic Decks
      text: A shelf of Commander decks, with primers and a table to playtest on.
      to: /Magic/Commander
      picture: home/decks.svg
      hobby: magic
    - title: Custom Precons
      text: Quonkle, a deck of brand-new cards, ready to print and sleeve.
      to: /CustomPrecon/Quonkle
      picture: home/precons.svg
      hobby: magic
    - title: Santryl Lore
      text: How the world was made, who rules it now and which gods are listening.
      to: /Santryl/History
      picture: home/lore.svg
      hobby: tabletop
    - title: The World Book
      text: Ancestries, spells, creatures and a first adventure for fifth edition.
      to: /Dnd/DndRules
      picture: home/book.svg
      hobby: tabletop
    - title: Beyond The Veil
      text: A small, complete role-playing game, with a sheet to fill in at the table.
      to: /Btv/Read
      picture: home/veil.svg
      hobby: tabletop
  links:
    - label: About this site
      to: /About

sidebar:
  title: Things to Do
  entries:
    - label: Recipes
      icon: pot
      hobby: recipes
      to: /Recipes
    - label: Games
      icon: controller
      hobby: recipes
      # These search for each title. Replace them with the games' own addresses.
      links:
        - label: Forty Frogs
          to: https://itch.io/search?q=Forty%20Frogs
        - label: Shpz
          to: https://itch.io/search?q=Shpz
        - label: Which Mode?
          to: https://itch.io/search?q=Which%20Mode%3F
    - label: TTRPG Info
      icon: die
      hobby: tabletop
      links:
        - label: Santryl (D&D 5e Homebrew)
          to: /Santryl.pdf
        - label: Beyond The Veil
          to: /BeyondTheVeil.pdf
        - label: Beyond The Veil Character Sheet
          to: /BeyondTheVeilCharacterSheet.pdf
        - label: Santryl Map
          to: /SantrylMap.png
    - label: Custom Precons
      icon: quill
      hobby: magic
      include: precons
      links:
        - label: Quonkle
          to: /CustomPrecon/Quonkle
        - label: Insom
          to: /CustomPrecon/Insom
    - label: Magic Decks
      icon: cards
      hobby: magic
      include: decks
      links:
        - label: Commander
          to: /Magic/Commander
        - label: Modern
          to: /Magic/Modern
    - label: Santryl Lore
      icon: book
      hobby: tabletop
      include: lore
      links:
        - label: History
          to: /Santryl/History
        - label: Faith
          to: /Santryl/Faith
        - label: World Book
          to: /Dnd/DndRules
        - label: Map
          to: /Santryl/Map
        - label: Beyond The Veil Rules
          to: /Btv/Rules
        - label: Character Sheet
          to: /Btv/Sheet
