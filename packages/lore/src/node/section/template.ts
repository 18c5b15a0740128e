import type { Template } from '@site/primitives/node';
import { LORE_FOLDER, pathOf } from './paths';

const BODY = `Introduce the subject here. Link to any page or heading by putting its name in double square brackets, like
this: [[First Entry]].

## First Section

### First Entry

- **Also called:** Another name that links may use
- **Known for:** Any facts that you like

This paragraph is what a link's preview shows.

> [!spoiler] What the players do not know
> This starts closed, and stays out of previews and search.
`;

export const loreTemplate =
  (world: string): Template =>
  ({ title, name }) => ({
    // A JSON string is a YAML string too, whatever the title holds.
    create: { [`${LORE_FOLDER}/${name}.md`]: `---\ntitle: ${JSON.stringify(title)}\n---\n\n${BODY}` },
    page: pathOf(world, { name }),
  });
