version: 1
title: Modern Decks
decks:
  - key: Goblins
    name: Eight-Whack Goblins
    preview: Goblin Bushwhacker
    description: Empty your hand by turn three, kick a Bushwhacker and finish with a Grenade.
  - key: Delver
    name: Izzet Delver
    preview: Delver of Secrets
    description: Land a one-mana flier and keep it safe with burn and counterspells.
  - key: Vampires
    name: Orzhov Vampires
    preview: Sorin, Imperious Bloodlord
    description: Strip their hand, then have Sorin put a Vein Ripper into play on turn three.
  - key: Elves
    name: Golgari Elves
    preview: Elvish Archdruid
    description: Flood the board with mana Elves, then overrun with Ezuri or drain with the Shaman.
  - key: Saprolings
    name: Saproling Swarm
    preview: Slimefoot, the Stowaway
    description: Grow a carpet of Saprolings that hurts whether it attacks or dies.
  - key: Frogs
    name: Sultai Frogs
    preview: Grolnok, the Omnivore
    description: Bounce Frogs for value while Grolnok turns every attack into fresh cards.
  - key: Cats
    name: Selesnya Cats
    preview: King of the Pride
    description: Cheap Cats and a pride of lords, with Collected Company to call in more.
  - key: Allies
    name: Naya Allies
    preview: Akoum Battlesinger
    description: Each Ally makes the others stronger, and Collected Company brings two at once.
  - key: Approach
    name: Second Sun Control
    preview: Approach of the Second Sun
    description: Answer everything, cast one seven-mana sorcery, then dig it up and cast it again.
  - key: Tron
    name: Green Tron
    preview: Karn Liberated
    description: Assemble Mine, Power Plant and Tower for seven mana on turn three.
  - key: Emrakul
    name: Through the Breach
    preview: Emrakul, the Aeons Torn
    description: Stall with counters and Blood Moon, then sneak in Emrakul for one ruinous attack.
  - key: Titan's Nest
    name: Titans' Nest Control
    preview: Titans' Nest
    description: Trade cheap answers, then spend the graveyard as mana on huge spells.
  - key: Electrobalance
    name: Electrobalance
    preview: Electrodominance
    description: Cast Restore Balance for free, with your own lands already fed to a Gargadon.
  - key: Aetherflux
    name: Aetherflux Storm
    preview: Aetherflux Reservoir
    description: Loop free artifacts with Paradoxical Outcome until you can pay 50 life to win.
  - key: Scapeshift
    name: Titan Shift
    preview: Scapeshift
    description: Ramp to seven lands, then trade them for Valakut and a lethal range of Mountains.
  - key: Renewal
    name: Enduring Renewal
    preview: Enduring Renewal
    description: A free creature, a sacrifice outlet and Enduring Renewal make an endless loop.
