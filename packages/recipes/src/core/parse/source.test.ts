import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainText } from '../richText';
import { parseRecipe } from './parseRecipe';

const BODY = '## Ingredients\n- 2 leeks\n## Method\n1. Fry.\n';
const withOpening = (text: string) => parseRecipe(`# Soup\n${text}\n\n${BODY}`);

describe('private text', () => {
  const lines = [
    '---',
    'title: Soup',
    'tags: [quick]',
    '---',
    'Good.',
    ...BODY.split('\n'),
    '## Notes',
    'Hot.',
  ];

  it('is in no part of a recipe, wherever it stands', () => {
    const secrets = fc.constantFrom(
      ' %% HUSH %%',
      ' %% 5% HUSH\n\n- 1 HUSH\n![[HUSH.jpg]] %%',
      ' %% HUSH',
      ' <!-- HUSH -->',
      '\n> [!secret] HUSH\n> allergens: HUSH\n',
      '\n> [!secrte]\n> - 2 HUSH\n',
      '\n```ad-secret\nHUSH\n```\n',
    );
    fc.assert(
      fc.property(fc.nat(lines.length - 1), secrets, (at, secret) => {
        const text = lines.with(at, lines[at] + secret).join('\n');
        let result;
        try {
          result = JSON.stringify(parseRecipe(text));
        } catch (error) {
          result = String(error);
        }
        expect(result).not.toContain('HUSH');
      }),
      { numRuns: 200 },
    );
  });

  it('is shown to the owner on request, apart and marked', () => {
    const recipe = parseRecipe(BODY.replace('leeks', 'leeks %% from next door %%'), { showsPrivate: true });
    expect(recipe.groups).toEqual([{ ingredients: ['2 leeks'] }]);
    expect(recipe.sections.map(({ heading, blocks }) => [heading, plainText(blocks)])).toEqual([
      ['Private: not published', 'from next door'],
    ]);
  });
});

describe("another tool's syntax", () => {
  it.each([
    ['```meta-bind-button\nlabel: Back\n## Ingredients\n```', ''],
    ['> ~~~dataviewjs\n> dv.list()\n> ~~~', ''],
    ['Rated `INPUT[slider:rating]` `$= dv.current().rating` well. ^rated', 'Rated well.'],
    ['Stir ==gently==, at 180$^\\circ$ for $1\\frac{1}{2}$ hours.', 'Stir gently, at 180° for 1 1/2 hours.'],
    ['made_by:: [[Aunts/Jo|Jo]]\nrating::', 'Made by: Jo'],
    ['It is [heat:: mild] and (cost:: cheap).', 'It is Heat: mild and cheap.'],
    ['See ![[Stock#Method]] and [[Basics/Roux]].', 'See Stock and Roux.'],
    ['> [!tip]- Freezes well\n> For a month.', 'Freezes well For a month.'],
    ['```ad-tip\ntitle: Freezes\nicon: snow\n```', 'Freezes'],
    ['Salt it.[^a] Or not.^[We do.]\n\n[^a]: Lightly.', 'Salt it.† Or not. (We do.) † Lightly.'],
    ['{% comment %}\nHush.\n{% endcomment %}{{< toc >}}Use {{2}} pans.{: .wide}', 'Use 2 pans.'],
    ['```text\nkept *as is*\n```', 'kept *as is*'],
  ])('is not shown: %j', (text, shown) => {
    const { introduction, warnings } = withOpening(text);
    expect([plainText(introduction), warnings]).toEqual([shown, []]);
  });

  it.each(['```chart\ntype: pie\n```', '{{< youtube abc >}}', '<% tp.date.now() %>'])(
    'is warned of if it may hold words: %j',
    (text) => {
      expect(withOpening(text)).toMatchObject({ introduction: [], warnings: [{ line: 2 }] });
    },
  );

  it("gives facts from Dataview's fields and from tags", () => {
    expect(
      withOpening(
        'Servings:: 4\n> [prep_time:: 5 min] [author:: [[Jo]]]\n#recipe #vegan #one_pot\n\nFor `= this.servings`.',
      ),
    ).toMatchObject({
      serves: '4',
      times: { prep: { minutes: 5 } },
      author: 'Jo',
      diet: 'vegan',
      tags: ['one pot'],
      introduction: [{ content: { text: 'For 4.' } }],
    });
  });

  it('gives sections from callouts', () => {
    const text = '> [!ingredients]\n> - [amount:: 2] [name:: leeks] ^leeks\n\n> [!note]+ Method\n> 1. Fry.';
    expect(parseRecipe(text)).toMatchObject({ groups: [{ ingredients: ['2 leeks'] }], steps: ['Fry.'] });
  });

  it('gives links, with their lines', () => {
    const asked: unknown[] = [];
    const text = `${BODY}## Notes\nHot.\n\n[[Stock|a]], [b]({{< ref "roux.md" >}}), [c](Pea Soup.md)`;
    parseRecipe(text, { resolveLink: (...link) => void asked.push(link) });
    expect(asked).toEqual([
      ['Stock', 8],
      ['roux.md', 8],
      ['Pea Soup.md', 8],
    ]);
  });

  it('leaves out the nutrition of a template that nobody filled in', () => {
    const sectionsOf = (fat: string) =>
      parseRecipe(`${BODY}## Nutrition\n- **Protein**: \n- **Fat**: ${fat}`).sections;
    expect(sectionsOf('')).toEqual([]);
    expect(plainText(sectionsOf('9g')[0]!.blocks)).toBe('Fat: 9g');
  });
});

it.each([
  '![[leek soup.jpg|300]]',
  '![300](leek soup.jpg)',
  '{{< figure src="leek soup.jpg" >}}',
  '![]({{ site.baseurl }}leek soup.jpg)',
  'image:: ![[leek soup.jpg]]',
  '---\ncover: "[[leek soup.jpg]]"\n---',
  '---\nimage: [[leek soup.jpg]]\n---',
  '---\nbanner: ![[leek soup.jpg|200]]\n---',
  '---\nbanner: strip.jpg\nfeatured_image: leek soup.jpg\n---',
  '---\ncover:\n  alt: Soup\n  image: leek soup.jpg\n---',
])('finds the picture in %j', (text) => {
  const { pictures, introduction } = parseRecipe(`${text}\n${BODY}`);
  expect([pictures[0]?.src, plainText(introduction)]).toEqual(['leek soup.jpg', '']);
  expect(JSON.stringify(introduction)).not.toContain('300');
});

it('shows a picture that is only linked to', () => {
  expect(withOpening('Fold it [like this](fold.png).').pictures).toEqual([{ src: 'fold.png', line: 2 }]);
});

it.each([
  ['Leek Soup', 'Quick, cheap and full of leeks!', 'Leek Soup'],
  ['Leek Soup', 'From a leaflet', 'Leek Soup'],
  ['Soup', 'Our soup for winter', 'Soup'],
  ['Leek Soup', '## About\nIt is green.', 'Leek Soup'],
  ['Leek Soup', 'It is green.\n## Why we like it\nIt is cheap.', 'Leek Soup'],
  ['Leek Soup', 'Leek and Potato Soup', 'Leek and Potato Soup'],
  ['Leek Soup', '# Cawl cennin', 'Cawl cennin'],
  ['Scan 12', 'Cawl cennin', 'Cawl cennin'],
])('titles a file called "%s" that opens with %j "%s"', (fallbackTitle, opening, title) => {
  const recipe = parseRecipe(`${opening}\n\n${BODY}`, { fallbackTitle });
  expect(recipe.title).toBe(title);
  expect(recipe.introduction.length > 0).toBe(title === fallbackTitle);
});

it("reads RecipeMD's tags and yields, with or without a method", () => {
  const text =
    '# Buns\n\nSoft.\n\n*bread, vegan*\n\n**8 buns, 4 servings, 1,5 kg**\n\n---\n\n- *500 g* flour\n';
  for (const method of ['', '\n---\n\nBake.'])
    expect(parseRecipe(text + method)).toMatchObject({
      tags: ['bread'],
      diet: 'vegan',
      serves: '4',
      makes: '8 buns or 1,5 kg',
      introduction: [{ content: { text: 'Soft.' } }],
      warnings: [],
    });
});

it('takes the only top heading for the title, though it is the name of a field', () => {
  expect(parseRecipe('# Yields\n\n**8 buns**\n\n---\n\n- *500 g* flour')).toMatchObject({
    title: 'Yields',
    makes: '8 buns',
  });
});
