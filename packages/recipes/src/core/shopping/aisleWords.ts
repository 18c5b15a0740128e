/** What each aisle sells, in the order of a walk round a shop. A hyphen joins the words of one name. */
export const AISLE_WORDS = {
  'Fruit and vegetables': `
    onion shallot leek garlic garlic-clove ginger galangal lemongrass chilli jalapeno serrano habanero poblano scotch-bonnet
    celery fennel potato yam carrot parsnip swede turnip beetroot radish daikon celeriac kohlrabi jicama horseradish-root
    cabbage kale cavolo-nero spinach chard collard greens lettuce romaine rocket watercress cress endive chicory radicchio
    escarole salad slaw coleslaw choi choy broccoli broccolini cauliflower sprout beansprout microgreen asparagus artichoke
    squash butternut pumpkin courgette cucumber pepper capsicum tomato tomatillo aubergine mushroom shiitake portobello
    okra pea mangetout sweetcorn corn cob avocado plantain vegetable veggie rhubarb green-bean broad-bean runner-bean
    french-bean string-bean fruit lemon lime orange clementine mandarin tangerine satsuma grapefruit apple pear quince banana
    mango papaya pineapple melon watermelon cantaloupe kiwi plum peach nectarine apricot cherry fig grape persimmon
    pomegranate pomegranate-seed berry strawberry raspberry blackberry blueberry cranberry gooseberry blackcurrant
    redcurrant lemon-juice lime-juice herb basil parsley coriander mint dill chive thyme rosemary sage tarragon chervil
    sorrel curry-leaf`,
  Bakery: `
    bread loaf toast flatbread pitta naan roti chapati tortilla wrap bun roll baguette demi-baguette ciabatta focaccia
    sourdough brioche challah bagel croissant muffin crumpet scone cake pizza-base pizza-crust`,
  Chilled: `
    milk buttermilk butter ghee margarine lard cream creme crema half-and-half half-half yoghurt kefir quark labneh custard
    cheese cheddar gruyere emmental comte gouda edam brie camembert stilton gorgonzola roquefort manchego provolone fontina
    taleggio pecorino romano parmesan parmigiano grana-padano asiago havarti jack leicester wensleydale feta halloumi paneer
    mozzarella burrata ricotta mascarpone queso cotija chevre egg yolk tofu tempeh seitan quorn pastry filo phyllo dough
    crust piecrust wrapper hummus guacamole pico-de-gallo tzatziki kimchi gnocchi tortellini tortelloni ravioli`,
  'Meat and fish': `
    meat beef veal pork lamb mutton venison rabbit chicken turkey duck bacon pancetta guanciale lardon ham prosciutto salami
    pepperoni chorizo andouille sausage kielbasa hot-dog steak sirloin tenderloin loin brisket chuck oxtail liver mince meatball fish
    salmon cod haddock hake trout mackerel bass halibut tilapia snapper catfish prawn crab lobster scallop mussel clam
    oyster squid octopus seafood`,
  'Tins and jars': `
    passata puree tomato-paste tomato-sauce marinara chopped-tomato crushed-tomato coconut-milk coconut-cream condensed-milk
    evaporated-milk stock broth bouillon soup dashi adobo chipotle caper olive pickle gherkin cornichon sauerkraut
    artichoke-heart water-chestnut bamboo hominy baked-bean refried-bean roasted-red-pepper tuna anchovy sardine
    peanut-butter nut-butter almond-butter jam jelly preserve marmalade curd honey tahini applesauce marmite nutella`,
  'Pasta, rice and pulses': `
    pasta spaghetti linguine tagliatelle fettuccine pappardelle bucatini penne rigatoni ziti fusilli rotini farfalle
    orecchiette cavatappi gemelli ditalini macaroni orzo lasagne lasagna vermicelli noodle ramen udon soba rice basmati
    quinoa couscous bulgur barley farro freekeh millet buckwheat wheat oat oatmeal polenta grit lentil dal dhal chana chickpea
    bean cannellini split-pea eyed-pea porcini`,
  'Oils and sauces': `
    oil spray vinegar balsamic sauce soy tamari worcestershire tabasco sriracha sambal hoisin ponzu mirin ketchup paste mustard
    dijon mayonnaise aioli harissa miso pesto gochujang doubanjiang salsa relish chutney dressing vinaigrette glaze horseradish
    wasabi tamarind liquid-smoke fermented-black-bean`,
  'Herbs and spices': `
    salt black-pepper white-pepper cayenne-pepper lemon-pepper aleppo-pepper crushed-red-pepper peppercorn powder seed flake
    spice seasoning rub masala curry paprika cayenne cumin turmeric cinnamon nutmeg mace clove cardamom allspice allspice-berry
    juniper-berry saffron sumac amchoor asafoetida fenugreek caraway anise zaatar za-atar hanout gochugaru msg oregano marjoram
    bay provence italian-herb mixed-herb granulated-garlic nori kombu seaweed`,
  'Baking, nuts and dried fruit': `
    flour cornflour starch cornmeal meal masa semolina tapioca bran breadcrumb crumb panko baking-powder baking-soda bicarbonate
    cream-of-tartar yeast gelatine gelatin agar gum shortening suet sugar sweetener syrup agave molasses treacle cocoa
    cocoa-powder cacao cacao-powder milk-powder chocolate chocolate-chip vanilla vanilla-bean vanilla-paste extract essence
    colouring coloring sprinkle marshmallow marzipan rose-water coconut coconut-flake sesame sesame-seed pumpkin-seed pepita
    sunflower-seed chia-seed poppy-seed flax-seed flaxseed linseed hemp-seed raisin sultana currant date prune nut almond cashew
    walnut hazelnut pecan pistachio macadamia chestnut peanut`,
  'Snacks and cereals': `
    chip crisp cracker biscuit cookie pretzel popcorn crouton poppadom tostada taco-shell cereal granola muesli cornflake
    corn-flake sweets candy`,
  Drinks: `
    wine beer ale lager stout cider sherry port marsala madeira vermouth sake prosecco champagne brandy cognac rum gin vodka
    tequila mezcal whisky whiskey bourbon liqueur cointreau triple-sec campari kirsch bitters coffee espresso tea juice orange-juice
    apple-juice lemonade cola soda tonic cordial water`,
  Frozen: 'ice-cream sorbet fries oven-chip fish-finger edamame',
  Household: `
    toilet-roll loo-roll kitchen-roll paper towel tissue napkin foil cling-film plastic-wrap parchment bin-bag bin-liner
    trash-bag freezer-bag sandwich-bag washing-up washing-powder dishwasher laundry detergent softener bleach cleaner sponge
    soap shampoo conditioner shower-gel deodorant toothpaste toothbrush floss razor shaving-cream hand-cream sun-cream
    sunscreen tampon nappy diaper wipe plaster paracetamol ibuprofen battery light-bulb candle matches skewer toothpick
    twine cat-food dog-food litter`,
  'Anything else': '',
};
