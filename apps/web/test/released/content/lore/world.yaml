version: 1
name: The Fen
eras:
  - { code: BF, name: Before the Flood, countsDown: true }
  - { code: AF, name: After the Flood }
