import type { PictureSource } from '@site/primitives/core';
import { parseRecipe } from '../core';
import { measuresStore } from '../stores/measures';
import { planStore } from '../stores/plan';
import { progressStore } from '../stores/progress';
import { shoppingStore } from '../stores/shopping';
import { timerStore } from '../stores/timers';

export const dal = parseRecipe(`---
title: Weeknight Dal
description: Red lentils cooked to a cream, under sizzling cumin and garlic.
serves: 2
prep: 5 minutes
cook: 30 minutes
diet: vegan
allergens: []
---

The spiced oil goes on at the last moment, while it still spits.

## Ingredients

### Dal

- 150g red lentils
- 600ml water
- ½ tsp turmeric

### Tarka

- 2 tbsp oil
- 1 tsp cumin seeds
- 1 garlic clove, sliced

## Method

1. Simmer the lentils, water and turmeric with half the oil for 20 to 25 minutes.
2. Heat the remaining oil to 170°C and fry the cumin and garlic for 1 second.
3. Pour over the lentils and rest for 5 minutes.

## Notes

It thickens as it stands.
`);

export const gratin = parseRecipe(`---
title: Leek and Potato Gratin
serves: 4
time: 1 hour 20 minutes
diet: vegetarian
allergens: [milk]
---

## Ingredients

- 800g potatoes
- 2 leeks
- 3 garlic cloves
- 300ml double cream

## Method

Slice the potatoes, leeks and garlic, layer them with the cream and bake at 180°C for 1 hour.
`);

/** As it might be pasted from someone else's collection. */
export const pasted = parseRecipe(`Grandmother’s Extraordinarily Long-Winded Pumpkin Soup
===

*Makes 1.5 litres*

![The soup](https://example.org/soup.jpg)

INGREDIENTS

For the soup:
* **40 oz** pumpkin
* 11/2 cups [stock](https://example.org/stock)

Any firm squash will do just as well here.

DIRECTIONS

### Roast
1. Preheat the oven to 400°F. Then:
   - halve the pumpkin
   - bake for **45 minutes** or so

> It should collapse.

### Blend
2. Blend with 1 cup of the stock.

## Nutrition

| Per bowl | |
|---|---|
| Energy | 120 kcal |
`);

const BOWL =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 60"><path fill="#2f6f73" d="M0 0h80v60H0z"/><circle cx="40" cy="30" r="24" fill="#fffdf8"/><circle cx="40" cy="30" r="19" fill="#eba62f"/><circle cx="42" cy="28" r="6" fill="#a8431b"/></svg>';

export const bowl: PictureSource = {
  src: `data:image/svg+xml,${encodeURIComponent(BOWL)}`,
  width: 800,
  height: 600,
};

/** Each story starts with nothing ticked, listed or timed. */
export function emptyStores(): void {
  measuresStore.set(measuresStore.initial);
  planStore.set(planStore.initial);
  progressStore.set(progressStore.initial);
  shoppingStore.set(shoppingStore.initial);
  timerStore.set(timerStore.initial);
}
