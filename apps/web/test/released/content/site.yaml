version: 1
title: Reed & Ladle
description: Suppers, decks and a fen.
icon: home/icon.svg
address: https://example.org
home:
  heading: Come in from the wet
  introduction: Wipe your boots.
  tiles:
    - { title: Recipes, text: Things to cook., to: /Recipes, picture: home/icon.svg, hobby: recipes }
    - { title: The fen, text: Things to read., to: /Santryl/Gods, picture: home/icon.svg }
sidebar:
  title: Pastimes
  entries:
    - { label: Recipes, icon: pot, hobby: recipes, to: /Recipes }
    - label: Downloads
      icon: die
      links:
        - { label: The book, to: /Santryl.pdf }
        - { label: The chart, to: /SantrylMap.png }
        - { label: A game, to: 'https://example.com/game' }
    - { label: Precons, icon: quill, hobby: magic, include: precons, links: [{ label: Modern, to: /Magic/Modern }] }
    - label: Lore
      icon: book
      hobby: tabletop
      include: lore
      links:
        - { label: Rules, to: /Btv/Rules }
