import { builtPages } from '../e2e/support/builtSite';
import { opened, sheet } from '../e2e/support/reader';
import { expect, expectAccessible, test, visit } from '../e2e/support/test';

const list = (names: string) => names.trim().split(/,\s*/);

const RECIPES = list(`
  AubergineMeatballs, BlackBeanBurgers, ButternutSquashPasta, CreamyMushroomPasta,
  DoubleBeanAndRoastedPepperChilli, DutchBoerenKoolStamppot, Falafels, GreenRisotto, HalloumiSpinachCurry,
  HarissaPasta, HeartyLentilStew, JewelledMoutzentra, KungPaoCauliflower, LentilShepherdsPie, MapuTofu,
  MinnestroneSoup, NamKhao, PastaBake, PotatoLentilSoup, PuffPastryVegetableTart, Quesadillas,
  RedKidneyBeanCurry, RedLentilCurry, Samosas, SausagePotatoKaleSoup, SpinachPaneerPulao, SpringPilau,
  SweetPotatoChilli, SweetPotatoTortilla, SweetTofu, VeganKofta, VegetableEnchiladas, VegetableJambalaya,
  WinterQuinoaSalad`);

const SHELVES = {
  Commander: list(`
    White, Blue, Black, Red, Green, Azorius, Dimir, Rakdos, Gruul, Selesnya, Orzhov, Izzet, Golgari, Boros,
    Simic, Esper, Grixis, Jund, Naya, Bant, Abzan, Jeskai, Sultai, Mardu, Temur, Breya, Sisay, Cromat2, Abaddon`),
  Modern: list(`
    Goblins, Delver, Vampires, Elves, Saprolings, Frogs, Cats, Allies, Approach, Tron, Emrakul, Titan's Nest,
    Electrobalance, Aetherflux, Scapeshift, Renewal`),
};

test('every specified route is a page', () => {
  const routes = builtPages().map(({ route }) => decodeURIComponent(route));
  const specified = [
    ...list(`
      /, /Recipes, /ShoppingList, /MealPlan, /CustomPrecon/Quonkle, /CustomPrecon/Insom, /Magic/Commander, /Magic/Modern,
      /Santryl/History, /Santryl/Faith, /Santryl/Map, /Dnd/DndRules, /Btv/Rules, /Btv/Read, /Btv/Sheet`),
    ...RECIPES.map((name) => `/Recipes/${name}`),
    ...Object.entries(SHELVES).flatMap(([shelf, keys]) => keys.map((key) => `/Magic/${shelf}/${key}`)),
  ];
  expect(specified.filter((route) => !routes.includes(route))).toEqual([]);
});

test('every specified file is served, and is what its name says', async ({ request }) => {
  const files: [string, RegExp][] = [
    ['Santryl.pdf', /^%PDF/],
    ['BeyondTheVeil.pdf', /^%PDF/],
    ['BeyondTheVeilCharacterSheet.pdf', /^%PDF/],
    ['SantrylMap.png', /^.PNG/],
    ...RECIPES.map((name) => [`recipeThumbnails/${name}.jpg`, /^\xff\xd8/]),
    ...Object.values(SHELVES).flatMap((keys) => keys.map((key) => [`decklists/${key}.txt`, /^\d+ \w/m])),
  ];
  for (const [path, start] of files) {
    expect((await (await request.get(path)).body()).toString('latin1', 0, 200), path).toMatch(start);
  }
});

for (const [shelf, keys] of Object.entries(SHELVES)) {
  test(`the ${shelf} decks are in the specified order`, async ({ page }) => {
    await visit(page, `/Magic/${shelf}`);
    const paths = await page
      .getByRole('link', { name: /^View Decklist/ })
      .evaluateAll((links) => links.map((link) => decodeURIComponent(link.pathname)));
    expect(paths).toEqual(keys.map((key) => `/hobby/Magic/${shelf}/${key}`));
  });
}

for (const path of ['/Dnd/DndRules', '/Btv/Read', '/Btv/Sheet']) {
  test(`${path} shows its book, accessibly`, async ({ page }) => {
    // A book's links are as small as its type, so their size is judged zoomed in.
    await visit(page, `${path}#zoom=300`);
    await opened(page);
    await expect(sheet(page, 1).locator('.textLayer')).toContainText(/Santryl|Veil/i);
    await expectAccessible(page);
  });
}
