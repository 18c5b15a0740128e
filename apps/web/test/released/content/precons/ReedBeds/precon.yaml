version: 1
title: Reed Beds
description: Hide, then strike.
mechanics:
  - { name: Wade, text: 'Pay {1} to untap this creature.' }
cards:
  - name: Old Bittern
    cost: 1GU
    type: Legendary Creature — Bird
    rules: |
      Wade
      {T}: Draw a card, then discard a card.
    flavor: “Boom.”
    power: 2
    toughness: 4
    scene: A brown bird among reeds.
  - Mossy Jetty
  - blank
  - blank: A boat of your own
