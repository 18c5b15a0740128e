import type { Template } from '@site/primitives/node';

export const recipeTemplate =
  (path: string): Template =>
  ({ title, name }) => ({
    page: `${path}/${name}`,
    create: {
      [`recipes/${name}.md`]: `---
title: ${JSON.stringify(title)}
serves: 4
prep: 10 minutes
cook: 20 minutes
# description: One line, shown under the title.
# course: dinner, lunch, dessert…
# diet: vegan or vegetarian
# allergens: [gluten, milk], or [] for none
---

<!-- For a picture, put ${name}.jpg, .png, .webp or .svg beside this file. -->

## Ingredients

- 1 tbsp olive oil
- 1 onion, finely chopped

## Method

1. Heat the oil and fry the onion for 10 minutes.
`,
    },
  });
