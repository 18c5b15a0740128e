version: 1
title: Commander Decks
rows: [5, 5, 5, 5, 5, 3, 2]
decks:
  - key: White
    name: Giada's Heavenly Host
    preview: Giada, Font of Hope
  - key: Blue
    name: Talrand's Drake Storm
    preview: Talrand, Sky Summoner
  - key: Black
    name: Ayara's Court of Ghouls
    preview: Ayara, First of Locthwain
  - key: Red
    name: Torbran's Thousand Cuts
    preview: Torbran, Thane of Red Fell
  - key: Green
    name: Goreclaw's Stampede
    preview: Goreclaw, Terror of Qal Sisma
  - key: Azorius
    name: Brago's Revolving Door
    preview: Brago, King Eternal
  - key: Dimir
    name: Yuriko's Hidden Blades
    preview: Yuriko, the Tiger's Shadow
  - key: Rakdos
    name: Prosper's Infernal Ledger
    preview: Prosper, Tome-Bound
  - key: Gruul
    name: Omnath's Angry Earth
    preview: Omnath, Locus of Rage
  - key: Selesnya
    name: Sythis's Walled Garden
    preview: Sythis, Harvest's Hand
  - key: Orzhov
    name: Teysa's Death Duties
    preview: Teysa Karlov
  - key: Izzet
    name: Niv-Mizzet's Last Word
    preview: Niv-Mizzet, Parun
  - key: Golgari
    name: Meren's Shallow Graves
    preview: Meren of Clan Nel Toth
  - key: Boros
    name: Feather's Bag of Tricks
    preview: Feather, the Redeemed
  - key: Simic
    name: Ezuri's Growth Experiment
    preview: Ezuri, Claw of Progress
  - key: Esper
    name: Oloro's Long Reign
    preview: Oloro, Ageless Ascetic
  - key: Grixis
    name: Nekusar's Poisoned Gifts
    preview: Nekusar, the Mindrazer
  - key: Jund
    name: Korvold's Royal Banquet
    preview: Korvold, Fae-Cursed King
  - key: Naya
    name: Gishath's Lost World
    preview: Gishath, Sun's Avatar
  - key: Bant
    name: Arcades's Marching Walls
    preview: Arcades, the Strategist
  - key: Abzan
    name: Ghave's Creeping Bloom
    preview: Ghave, Guru of Spores
  - key: Jeskai
    name: Guff's Council of Walkers
    preview: Commodore Guff
  - key: Sultai
    name: Muldrotha's Returning Tide
    preview: Muldrotha, the Gravetide
  - key: Mardu
    name: Isshin's Second Strike
    preview: Isshin, Two Heavens as One
  - key: Temur
    name: Miirym's Twin Flights
    preview: Miirym, Sentinel Wyrm
  - key: Breya
    name: Breya's Thopter Works
    preview: Breya, Etherium Shaper
  - key: Sisay
    name: Sisay's Legendary Crew
    preview: Sisay, Weatherlight Captain
  - key: Cromat2
    name: Cromat Runs the Maze
    preview: Cromat
  - key: Abaddon
    name: Abaddon's Black Crusade
    preview: Abaddon the Despoiler
  - key: Nono
    placeholder: No Deck Yet
