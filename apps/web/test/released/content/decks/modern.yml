version: 1
decks:
  - key: Burn
