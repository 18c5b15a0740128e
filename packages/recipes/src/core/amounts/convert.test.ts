import fc from 'fast-check';
import { expect, it } from 'vitest';
import { convertLine } from './convert';
import { findQuantities } from './quantities';

it.each([
  ['40 oz pumpkin', '1.13kg pumpkin'],
  ['8 oz. cream cheese', '225g cream cheese'],
  ['1lb 2oz parsnips', '510g parsnips'],
  ['1 to 1½ cups stock', '240 to 360ml stock'],
  ['4 fl oz cream', '120ml cream'],
  ['2 cups flour', '250g (2 cups) flour'],
  ['¾ cup packed light brown sugar', '160g (¾ cup) packed light brown sugar'],
  ['½ cup (1 stick) butter', '115g (½ cup) (1 stick) butter'],
  ['1 (2- to 3-pound) pumpkin', '1 (900 to 1350g) pumpkin'],
  ['Rice: 1 cup', 'Rice: 185g (1 cup)'],
  ['2 cups cooked rice', '480ml cooked rice'],
  ['1 cup rice flour', '240ml rice flour'],
  ['2 tbsp butter', '2 tbsp butter'],
  ['2 (1- to 2-pound) squashes', '2 (450 to 900g) squashes'],
  ['200g7oz caster sugar', '200g caster sugar'],
  ['1 leek, in 1cm/½ in rounds', '1 leek, in 1cm rounds'],
  ['1 cup (120g) flour', '120g flour'],
  ['3½oz/100g sugar', '100g sugar'],
  ['1 (14 oz) can beans', '1 (400g) can beans'],
  ['2 tbsp oil', '2 tbsp oil'],
  ['12 oz beer', '12 oz beer'],
  ['2 cups (250g/9oz) flour', '2 cups (250g/9oz) flour'],
  ['1 cup [240ml] milk', '240ml milk'],
  ['1 lb. 2 oz. flour', '510g flour'],
  ['12 cup muffin tin', '12 cup muffin tin'],
  ['1 pint milk', '1 pint milk'],
  ['a 9x13-inch dish', 'a 23x33cm dish'],
  ['Put 2 in a bowl.', 'Put 2 in a bowl.'],
  ['Preheat the oven to 350 degrees F.', 'Preheat the oven to 180°C.'],
  ['Bake at 425°', 'Bake at 220°C'],
  ['Bake at 350°F (175°C).', 'Bake at 350°F (175°C).'],
  ['Boil to 240°F.', 'Boil to 116°C.'],
  ['Bake at gas mark 4.', 'Bake at gas mark 4 (180°C).'],
  ['Turn it 90 degrees.', 'Turn it 90 degrees.'],
])('puts "%s" in metric', (line, expected) => {
  expect(convertLine(line, 'metric')).toBe(expected);
});

it.each([
  ['250g flour', '2 cups (9 oz) flour'],
  ['8 oz caster sugar, sifted', '1 cup + 2 tbsp (8 oz) caster sugar, sifted'],
  ['30g butter', '2 tbsp (1 oz) butter'],
  ['1 cup (120g) flour', '1 cup (120g) flour'],
  ['250g butter beans', '9 oz butter beans'],
  ['250g rice, cooked', '9 oz rice, cooked'],
  ['400g tin lentils', '14 oz tin lentils'],
  ['800g tin tomatoes', '28 oz tin tomatoes'],
  ['1 can (400ml) coconut milk', '1 can (13.5 fl oz) coconut milk'],
  ['a 2 litre dish', 'a 2-quart dish'],
  ['10g mint', '⅓ oz mint'],
  ['25g basil', '1 oz basil'],
  ['15g ginger', '½ oz ginger'],
  ['1kg potatoes', '2¼ lb potatoes'],
  ['500g flour', '4 cups (18 oz) flour'],
  ['450ml water', '1¾ cups + 2 tbsp water'],
  ['1 400g tin beans', '1 x 14 oz tin beans'],
  ['1 tsp (5ml) salt', '1 tsp (5ml) salt'],
  ['a 20cm cake tin', 'an 8-inch cake tin'],
  ['about 30cm by 20cm', 'about 12 inches by 8 inches'],
  ['1g saffron', '1g saffron'],
  ['75ml water', '5 tbsp water'],
  ['125ml wine', '½ cup wine'],
  ['1.2 litres stock', '5 cups stock'],
  ['2 x 400g tins beans', '2 x 14 oz tins beans'],
  ['100g/3½oz sugar', '½ cup (3½ oz) sugar'],
  ['Grease 2 x 20cm tins.', 'Grease 2 x 8-inch tins.'],
  ['a 20 x 30cm tin', 'an 8 x 12-inch tin'],
  ['2cm chunks, 15cm long', '¾-inch chunks, 6 inches long'],
  ['Heat the oven to 200°C (180°C fan).', 'Heat the oven to 400°F (350°F fan).'],
  ['Oven 220C/200 fan/gas 7', 'Oven 425°F/400°F fan/gas 7'],
  ['Heat the oil to 160-170°C.', 'Heat the oil to 320-340°F.'],
  ['Freeze at -18°C.', 'Freeze at 0°F.'],
])('puts "%s" in US measures', (line, expected) => {
  expect(convertLine(line, 'us')).toBe(expected);
});

it('keeps a weight a weight and a volume a volume, within 10%', () => {
  const units = fc.constantFrom('g', 'kg', 'ml', 'litres', 'oz', 'lb', 'cups', 'fl oz');
  fc.assert(
    fc.property(
      fc.integer({ min: 30, max: 999 }),
      units,
      fc.constantFrom('metric', 'us'),
      (amount, unit, measures) => {
        const line = `${amount} ${unit} plums`;
        const [before] = findQuantities(line);
        const parts = findQuantities(convertLine(line, measures));
        const total = parts.reduce((sum, { low, unit }) => sum + low * unit!.size, 0);
        expect(parts[0]!.unit!.dimension).toBe(before!.unit!.dimension);
        expect(Math.abs(total / (amount * before!.unit!.size) - 1)).toBeLessThanOrEqual(0.1);
      },
    ),
  );
});
