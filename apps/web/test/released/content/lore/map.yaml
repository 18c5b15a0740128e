title: The Fen
size: 200 x 140
land:
  - 30,40 90,20 160,35 170,80 110,110 45,95
rivers:
  - 80,50 100,70 112,115
places:
  - { name: Stilt Town, kind: capital, at: '104,76' }
  - { name: The Deep, kind: wonder, at: '60,60', link: The Sleeper }
  - { name: Nowhere, at: '140,50', link: false }
