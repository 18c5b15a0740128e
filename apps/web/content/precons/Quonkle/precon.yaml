version: 1
title: Quonkle
description: >-
  The moon has fallen into the marsh and gone out. Quonkle, the town lamplighter, means to carry it up the
  mountain and light it again. A green, white and blue Commander deck: spread the light, then bask in it or
  burn it. Fill the five blanks as you like, and add 13 Forests, 12 Plains and 10 Islands to make 100.
mechanics:
  - name: Illume
    text: Put a glow counter on a permanent you control that doesn't have one. Lands count.
  - name: Aglow
    text: A permanent is aglow for as long as it has a glow counter on it.
  - name: Wickcast
    text: As you cast the spell, you may remove glow counters from permanents you control. Each one pays for {1}.

cards:
  # The commander
  - name: Quonkle, the Lamplighter
    cost: '{1}{G}{W}{U}'
    type: Legendary Creature — Frog Citizen
    rules: |
      Whenever Quonkle or another creature you control enters, illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
      Aglow creatures you control get +1/+1.
      At the beginning of your end step, if you control five or more aglow permanents, draw a card.
    flavour: “It's only a bigger lamp.”
    power: 3
    toughness: 4
    scene: A stout toad in a red coat and a tall hat holds up a lantern over the marsh.

  # Creatures
  - name: Wickwarren Apprentice
    cost: '{W}'
    type: Creature — Mouse Citizen
    rules: |
      When this creature enters, illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: The first lesson is the flame. The second is where to keep your whiskers.
    power: 1
    toughness: 1
    scene: A mouse on a pile of books stretches to light a tall candle.

  - name: Glowworm Nursemaid
    cost: '{G}'
    type: Creature — Insect Druid
    rules: |
      {T}: Add {G}. If this creature is aglow, add one mana of any color instead. (Permanents with glow counters are aglow.)
    flavour: Forty children, and every one afraid of the dark.
    power: 0
    toughness: 1
    scene: A glowworm in a bonnet curls her shining tail over a pea pod full of sleepers.

  - name: Puddle Astronomer
    cost: '{U}'
    type: Creature — Salamander Wizard
    rules: |
      Whenever you illume, scry 1.
      {2}{U}, {T}: Illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: Everyone else looked up for the moon. He was the one who found it.
    power: 1
    toughness: 2
    scene: A newt in a pointed hat aims a telescope down at a puddle full of stars.

  - name: Porchlight Snail
    cost: '{1}{G}'
    type: Creature — Snail
    rules: |
      When this creature enters, illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
      {T}: Add one mana of any color.
    flavour: Never once late home.
    power: 0
    toughness: 3
    scene: A snail with lit windows and a chimney in its shell crosses a mossy log.

  - name: Thistledown Courier
    cost: '{1}{W}'
    type: Creature — Mouse Scout
    rules: |
      This creature has flying as long as it's aglow.
      Whenever this creature attacks, illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: Delivery is guaranteed. The address is up to the wind.
    power: 2
    toughness: 1
    scene: A mouse with a letter rides a seed high above patchwork fields.

  - name: Eelgrass Diver
    cost: '{1}{U}'
    type: Creature — Otter Rogue
    rules: |
      This creature can't be blocked as long as it's aglow.
      Whenever this creature deals combat damage to a player, you may remove a glow counter from it. If you do, draw two cards.
    flavour: She came up with a chip of moonlight and swore it was a mussel.
    power: 2
    toughness: 1
    scene: An otter dives through green water towards a shining shard.

  - name: Tallowmoth
    cost: '{1}{W}'
    type: Creature — Insect
    rules: |
      Flying
      Whenever you illume, you gain 1 life. If it's the second time this ability has resolved this turn, put a +1/+1 counter on this creature.
    flavour: It loved the moon first. The lamps have been very understanding.
    power: 1
    toughness: 2
    scene: A great pale moth spreads its patterned wings beneath a lamp.

  - name: Matchstick Duelist
    cost: '{1}{W}'
    type: Creature — Rabbit Soldier
    rules: |
      As long as this creature is aglow, it has double strike. (Permanents with glow counters are aglow.)
    flavour: “I strike but once, sir. It is all the weapon allows.”
    power: 2
    toughness: 2
    scene: A hare in a cape lunges with a burning match against a red sunrise.

  - name: Tinwing Darter
    cost: '{2}'
    type: Artifact Creature — Insect
    rules: |
      Flying
      Whenever this creature deals combat damage to a player, illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: Two spoons, a watch spring, and a wet afternoon.
    power: 1
    toughness: 1
    scene: A brass clockwork dragonfly hovers among irises.

  - name: Windfall Forager
    cost: '{2}{G}'
    type: Creature — Hedgehog Scout
    rules: |
      When this creature enters, search your library for a basic land card, put it onto the battlefield tapped with a glow counter on it, then shuffle.
    flavour: He packed for the whole expedition by rolling downhill.
    power: 2
    toughness: 2
    scene: A hedgehog carries apples on his spines through an autumn wood.

  - name: Stiltwalk Sentry
    cost: '{2}{W}'
    type: Creature — Bird Soldier
    rules: |
      Flying, vigilance
      Other aglow permanents you control have ward {1}.
    flavour: She has stood watch for eleven years, and the other leg's turn is coming.
    power: 2
    toughness: 3
    scene: A heron stands in dawn mist with a lantern hanging from her beak.

  - name: Hollow-Oak Archivist
    cost: '{2}{U}'
    type: Creature — Bird Wizard
    rules: |
      Flying
      {1}, {T}, Remove a glow counter from a permanent you control: Draw a card.
    flavour: "“Moon, fallen. See also: Ladders, very long.”"
    power: 1
    toughness: 3
    scene: An owl in spectacles reads a glowing book between crowded shelves.

  - name: Rootcellar Prospector
    cost: '{2}{G}'
    type: Creature — Mole Scout
    rules: |
      Landfall — Whenever a land you control enters, illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: He had never seen the moon, but he was sorry to hear about it.
    power: 2
    toughness: 3
    scene: A mole in a candle helmet breaks into a cave of violet crystals.

  - name: Dewlace Weaver
    cost: '{2}{G}'
    type: Creature — Spider
    rules: |
      Reach
      As long as this creature is aglow, it has deathtouch.
      Whenever this creature blocks, illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: Asked for a net to hold the moon, she asked only, “By when?”
    power: 1
    toughness: 4
    scene: A spider works at a web beaded with dew in the morning sun.

  - name: Kingfisher Cutpurse
    cost: '{2}{U}'
    type: Creature — Bird Rogue
    rules: |
      Flash
      Flying
      When this creature enters, you may remove a glow counter from a permanent you control. When you do, return target nonland permanent to its owner's hand.
    flavour: Witnesses describe the thief as “blue.”
    power: 2
    toughness: 1
    scene: A kingfisher bursts from the river with a golden key.

  - name: Sorrel, Who Knows the Way
    cost: '{1}{G}{W}'
    type: Legendary Creature — Fox Scout
    rules: |
      Vigilance
      Whenever Sorrel attacks, put a +1/+1 counter on each aglow creature you control.
    flavour: “Walk in my footprints. Not those. Those are from when I was lost.”
    power: 3
    toughness: 3
    scene: A fox in a green scarf looks out over a snowy pass.

  - name: Beeswax Chandler
    cost: '{3}{W}'
    type: Creature — Badger Artificer
    rules: |
      When this creature enters, illume twice. (To illume, put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
      At the beginning of your end step, you gain 1 life for each aglow creature you control.
    flavour: He sells them by the hour.
    power: 3
    toughness: 4
    scene: A badger in an apron stands at a counter crowded with candles.

  - name: Dame Dabble, Mother of Nine
    cost: '{2}{W}{W}'
    type: Legendary Creature — Bird Citizen
    rules: |
      Whenever you illume for the first time each turn, create a 1/1 white Bird creature token.
      Aglow Birds you control have flying.
    flavour: “Seven, eight, nine, ten. Ten? Well, keep up, whoever you are.”
    power: 2
    toughness: 4
    scene: A duck in a bonnet leads a line of ducklings under a stone bridge.

  - name: Fenlight Ferryman
    cost: '{3}{U}'
    type: Creature — Otter Citizen
    rules: |
      At the beginning of your end step, exile up to one other target creature you control, then return it to the battlefield under its owner's control with a glow counter on it.
    flavour: The fare is one story. If he has heard it before, you row.
    power: 3
    toughness: 3
    scene: A hooded otter poles a punt between huge trees in green fog.

  - name: Firefly Shepherd
    cost: '{3}{G}'
    type: Creature — Frog Druid
    rules: |
      When this creature enters, create two 1/1 green Insect creature tokens with flying. Put a glow counter on each of them.
    flavour: Counting them is how he stays awake.
    power: 2
    toughness: 3
    scene: A frog with a crook watches a river of fireflies wind over the hills.

  - name: Vesper, Belfry Lookout
    cost: '{2}{W}{U}'
    type: Legendary Creature — Bat Cleric
    rules: |
      Flying
      Whenever one or more glow counters are removed from permanents you control, draw a card. This ability triggers only once each turn.
    flavour: From where she hung, the moon appeared to rise.
    power: 3
    toughness: 3
    scene: A bat flies past a bell tower in a coral evening sky.

  - name: Turniphead Watchman
    cost: '{4}'
    type: Artifact Creature — Scarecrow
    rules: |
      Reach
      This creature enters with a glow counter on it.
      {T}: Add {C}{C}. Activate only if this creature is aglow.
    flavour: The crows come from miles around to read by him.
    power: 3
    toughness: 4
    scene: A scarecrow with a glowing carved turnip for a head leans over a cornfield.

  - name: Stillwater Swan
    cost: '{4}{U}'
    type: Creature — Bird Illusion
    rules: |
      Flying
      When this creature enters, create a token that's a copy of another target aglow creature you control, except it isn't legendary and it has flying.
    flavour: One of them is the reflection. They take it in turns.
    power: 3
    toughness: 3
    scene: A white swan glides on a lilac lake above its dark, starry reflection.

  - name: Candlecrown Stag
    cost: '{4}{G}{G}'
    type: Creature — Elk Spirit
    rules: |
      Vigilance, trample
      Whenever this creature enters or attacks, illume three times. (To illume, put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: He grows a new tine for every traveller he brings home.
    power: 6
    toughness: 6
    scene: A stag with a flame on every tine stands in a deep blue forest.

  - name: Old Gudgeon, Moon-Nibbler
    cost: '{4}{G}{U}'
    type: Legendary Creature — Fish
    rules: |
      Ward {2}
      Whenever an aglow creature you control deals combat damage to a player, draw a card.
    flavour: He maintains that it was always that shape.
    power: 5
    toughness: 7
    scene: An enormous whiskered fish circles a sunken moon with a bite out of it.

  - name: Parishback Tortoise
    cost: '{6}{G}{G}'
    type: Creature — Turtle
    rules: |
      Wickcast (As you cast this spell, you may remove glow counters from permanents you control. Each one pays for {1}.)
      Trample
      Other aglow creatures you control have trample and hexproof.
    flavour: The village has moved twice this century. Nobody spilled their tea.
    power: 7
    toughness: 9
    scene: A giant tortoise carries a village and its church through golden haze.

  - name: Matins, Herald of Morning
    cost: '{5}{W}{W}'
    type: Legendary Creature — Bird Avatar
    rules: |
      Wickcast (As you cast this spell, you may remove glow counters from permanents you control. Each one pays for {1}.)
      Flying, lifelink
      When Matins enters, return up to three target creature cards with mana value 3 or less from your graveyard to the battlefield, each with a glow counter on it.
    power: 5
    toughness: 5
    scene: A white cockerel crows on a rooftop before a blazing sun.

  - name: Whale of the Upper Air
    cost: '{7}{U}{U}'
    type: Creature — Whale
    rules: |
      Wickcast (As you cast this spell, you may remove glow counters from permanents you control. Each one pays for {1}.)
      Flying
      When this creature enters, if you cast it, return each creature that isn't aglow to its owner's hand.
    flavour: With no moon to mind it, the tide came in and kept going.
    power: 8
    toughness: 8
    scene: A whale swims through the aurora above a tiny lit village.

  - blank: A creature of your own

  # Artifacts
  - name: Acorn Lantern
    cost: '{1}'
    type: Artifact
    rules: |
      When this artifact enters, illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
      {1}, {T}, Sacrifice this artifact: Search your library for a basic land card, reveal it, put it into your hand, then shuffle.
    flavour: Plant it when you get there.
    scene: A hollow acorn with a lit window hangs among oak leaves.

  - name: Jar of Fireflies
    cost: '{2}'
    type: Artifact
    rules: |
      {T}: Add one mana of any color in your commander's color identity.
      {3}, {T}, Sacrifice this artifact: Create a 1/1 green Insect creature token with flying. Put a glow counter on it.
    flavour: The lid is just for show. They have a union.
    scene: Fireflies drift from a glass jar standing in long grass.

  - name: Lamplighter's Pole
    cost: '{2}'
    type: Artifact — Equipment
    rules: |
      Equipped creature gets +1/+2 and has reach.
      Whenever equipped creature attacks, illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
      Equip {1}
    flavour: Long enough for every lamp but one.
    scene: A hooked pole reaches up to an iron street lamp between crooked houses.

  - name: Bottomless Teapot
    cost: '{3}'
    type: Artifact
    rules: |
      {T}: Add one mana of any color. If this artifact is aglow, you gain 1 life.
      {2}, {T}, Remove a glow counter from this artifact: Draw a card.
    flavour: No plan in Wickwarren is ever more than one cup from finished.
    scene: A blue and white teapot steams on a checked cloth by a sunny window.

  - name: Walnut Coracle
    cost: '{2}'
    type: Artifact — Vehicle
    rules: |
      Whenever this Vehicle attacks, if an aglow creature crewed it this turn, this Vehicle can't be blocked this turn. Draw a card, then discard a card.
      Crew 1
    flavour: Seats two, or one and a sandwich.
    power: 3
    toughness: 3
    scene: A mouse sails a walnut shell with a leaf sail over bright waves.

  - name: The Fallen Moon
    cost: '{6}'
    type: Legendary Artifact
    rules: |
      Wickcast (As you cast this spell, you may remove glow counters from permanents you control. Each one pays for {1}.)
      Indestructible
      At the beginning of your upkeep, illume.
      {T}: Add {C} for each aglow permanent you control.
    flavour: It went out with a hiss that was heard in three counties.
    scene: The huge moon lies half sunk in the marsh, and a tiny boat rows out to it.

  - blank: An artifact of your own

  # Enchantments
  - name: A Light Left On
    cost: '{1}{W}'
    type: Enchantment
    rules: |
      Whenever an aglow nontoken creature you control dies, you may pay {1}. If you do, return that card to its owner's hand.
    flavour: However late, however far, however muddy.
    scene: One window shines from a cottage deep in snow.

  - name: Tucked In Tight
    cost: '{1}{U}'
    type: Enchantment — Aura
    rules: |
      Enchant creature
      When this Aura enters, tap enchanted creature and illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
      Enchanted creature doesn't untap during its controller's untap step.
    flavour: The Terror of the North Bank was no match for a warm quilt.
    scene: A bear in a nightcap sleeps under a patchwork quilt.

  - name: Foxfire Ring
    cost: '{2}{G}'
    type: Enchantment
    rules: |
      When this enchantment enters, illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
      Whenever you tap an aglow land for mana, you may remove a glow counter from it. If you do, add an additional {G}.
    flavour: Even rot can be a lamp.
    scene: A ring of turquoise toadstools glows among tree roots.

  - name: Bottle the Squall
    cost: '{2}{W}'
    type: Enchantment
    rules: |
      When this enchantment enters, exile target nonland permanent an opponent controls until this enchantment leaves the battlefield. Illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: Store upright. Do not shake.
    scene: A thunderstorm rages inside a corked bottle on a calm beach.

  - name: Bulrush Chorus
    cost: '{2}{G}{U}'
    type: Enchantment
    rules: |
      Whenever you illume, you may pay {1}. If you do, draw a card.
      You have no maximum hand size.
    flavour: The hauling song has ninety verses and one note.
    scene: Three frogs sing on lily pads between bulrushes at sunset.

  - name: Night of a Thousand Wicks
    cost: '{3}{W}{W}'
    type: Enchantment
    rules: |
      At the beginning of your end step, illume. Then if you control seven or more aglow permanents, create two 1/1 white Mouse creature tokens. (To illume, put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: If the sky would not light the town, the town would light the sky.
    scene: Hundreds of paper lanterns rise over the rooftops.

  - name: Hang the Moon
    cost: '{4}{G}{W}{U}'
    type: Enchantment
    rules: |
      When this enchantment enters, illume three times.
      At the beginning of your upkeep, if you control twenty or more aglow permanents, you win the game.
    flavour: “Left a bit,” said everyone.
    scene: At the top of a ladder above the clouds, Quonkle lights the moon.

  - blank: An enchantment of your own

  # Instants
  - name: Shown the Door
    cost: '{1}{W}'
    type: Instant
    rules: |
      Wickcast (As you cast this spell, you may remove glow counters from permanents you control. Each one pays for {1}.)
      Exile target creature. Its controller creates a Food token.
    flavour: Wickwarren has never sent anyone away without a bun.
    scene: A weasel tumbles from a bright round doorway into the night, followed by a bun.

  - name: Dock-Leaf Umbrella
    cost: '{1}{G}'
    type: Instant
    rules: |
      Illume. Aglow permanents you control gain hexproof and indestructible until end of turn. (To illume, put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: There is always room for one more, if everyone breathes in.
    scene: Two mice and a candle shelter from the rain under a broad leaf.

  - name: Shadow Puppetry
    cost: '{1}{G}'
    type: Instant
    rules: |
      Target creature you control gets +1/+1 until end of turn for each aglow permanent you control. Then it fights up to one target creature you don't control.
    flavour: Courage is mostly a matter of where you put the candle.
    scene: A small mouse casts the shadow of a roaring wolf on a wall.

  - name: Over the Weir
    cost: '{1}{U}'
    type: Instant
    rules: |
      Return target nonland permanent to its owner's hand. Illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: The sign says DANGER on the side you see going down.
    scene: A startled weasel rides a washtub over a waterfall.

  - name: Share the Flame
    cost: '{G}{W}'
    type: Instant
    rules: |
      Illume twice. Untap each aglow creature you control. (To illume, put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: |
      “Odd stuff, light. Give it away and you've still got it.”
      —Quonkle
    scene: Quonkle bends to light a young mouse's candle from his own.

  - name: Pinch the Wick
    cost: '{2}{U}{U}'
    type: Instant
    rules: |
      Wickcast (As you cast this spell, you may remove glow counters from permanents you control. Each one pays for {1}.)
      Counter target spell.
    flavour: Every bright idea has a short end.
    scene: A brass snuffer lifts from a candle, and the smoke curls into a dragon.

  - name: Gone to Seed
    cost: '{2}{G}'
    type: Instant
    rules: |
      Destroy target artifact or enchantment. If you control an aglow permanent, draw a card.
    flavour: Nobody remembers who won. The wrens think they did.
    scene: Poppies and a wren's nest fill a rusted helmet in a meadow.

  - blank: An instant of your own

  # Sorceries
  - name: Stepping-Stone Lamps
    cost: '{3}{G}'
    type: Sorcery
    rules: |
      Search your library for up to two basic land cards, put them onto the battlefield tapped, each with a glow counter on it, then shuffle.
    flavour: You need only see as far as the next one.
    scene: Lamps on stepping stones wind across a river towards the hills.

  - name: Dredge the Millpond
    cost: '{3}{G}'
    type: Sorcery
    rules: |
      Return up to two target permanent cards from your graveyard to your hand. Illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: "So far: six boots, a crown, and the previous dredger."
    scene: Far below a small boat, a fish hook catches a golden crown.

  - name: Keep to the Light
    cost: '{3}{W}{W}'
    type: Sorcery
    rules: |
      Destroy each creature that isn't aglow. (Permanents with glow counters are aglow.)
    flavour: |
      “Hold paws, stay close, and don't answer anything that knows your name.”
      —Quonkle
    scene: Travellers huddle in one pool of lamplight while eyes watch from a black wood.

  - name: Tales by the Embers
    cost: '{4}{U}{U}'
    type: Sorcery
    rules: |
      Wickcast (As you cast this spell, you may remove glow counters from permanents you control. Each one pays for {1}.)
      Draw four cards.
    flavour: By the third telling, the moon had fallen on the teller.
    scene: Friends sit round a campfire whose sparks become constellations.

  - name: Paper Boat Armada
    cost: '{X}{W}{U}'
    type: Sorcery
    rules: |
      Wickcast (As you cast this spell, you may remove glow counters from permanents you control. Each one pays for {1}.)
      Create X 1/1 white Mouse creature tokens. If X is 5 or more, draw two cards.
    flavour: The admiral's orders were to win before they got soggy.
    scene: A fleet of candlelit paper boats sails down a dark river.

  - name: The Great Heave-Ho
    cost: '{4}{G}{G}'
    type: Sorcery
    rules: |
      Creatures you control gain trample and get +X/+X until end of turn, where X is the number of aglow permanents you control.
    flavour: The moon weighs exactly as much as everybody can lift.
    scene: A line of animals hauls the roped moon up a steep hill at sunset.

  - blank: A sorcery of your own

  # Lands
  - name: Wickwarren, Town on Stilts
    type: Legendary Land
    rules: |
      Wickwarren enters tapped.
      When Wickwarren enters, illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
      {T}: Add {G}, {W}, or {U}.
    flavour: Population 412 at low tide.
    scene: Crooked houses on stilts shine over evening water.

  - name: Lilylamp Shallows
    type: Land — Forest Island
    rules: |
      ({T}: Add {G} or {U}.)
      This land enters tapped unless you control an aglow permanent.
    flavour: The lilies saved up moonlight for years, and never said what for.
    scene: Water lilies glow like lamps under trailing willows.

  - name: Millsail Meadow
    type: Land — Forest Plains
    rules: |
      ({T}: Add {G} or {W}.)
      This land enters tapped unless you control an aglow permanent.
    flavour: The miller lent his sails for the sling, and ground that year's flour by sneezing.
    scene: A windmill stands over sunlit rows of lavender.

  - name: Heronlight Point
    type: Land — Plains Island
    rules: |
      ({T}: Add {W} or {U}.)
      This land enters tapped unless you control an aglow permanent.
    flavour: For one whole winter, the tides took their orders from here.
    scene: A lighthouse on a crag throws its beam across a stormy sea.

  - name: Moonhook Summit
    type: Land
    rules: |
      {T}: Add {C}.
      {2}, {T}: Illume. (Put a glow counter on a permanent you control that doesn't have one. Permanents with glow counters are aglow.)
    flavour: At the top they found an empty hook and a frayed bit of string.
    scene: A snowy peak curls into a great hook above a sea of pink cloud.
