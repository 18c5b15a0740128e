import type { Template } from '@site/primitives/node';
import { parseWorld } from '../parseWorld';
import { LORE_FOLDER, PAGES_FOLDER } from './paths';

const NOTE = `Introduce the subject here. Link to any page or heading by putting its name in double square brackets, like
this: [[First Entry]].

## First Section

### First Entry

- **Also called:** Another name that links may use
- **Known for:** Any facts that you like

This paragraph is what a link's preview shows.

> [!spoiler] What the players do not know
> This starts closed, and stays out of previews and search.
`;

const PAGE = `Write the page here, in Markdown. To give it a place in the sidebar or on Home, link to it from site.yaml.
`;

// A JSON string is a YAML string too, whatever the title holds.
const titled = (title: string, body: string): string =>
  `---\ntitle: ${JSON.stringify(title)}\n---\n\n${body}`;

export const loreTemplate =
  (defaultPath: string): Template =>
  ({ title, name, content }) => {
    const settings = content.find(`${LORE_FOLDER}/world.yaml`);
    const path = (settings && parseWorld(settings.read()).value?.path) ?? defaultPath;
    return { create: { [`${LORE_FOLDER}/${name}.md`]: titled(title, NOTE) }, page: `${path}/${name}` };
  };

export const pageTemplate: Template = ({ title, name }) => ({
  create: { [`${PAGES_FOLDER}/${name}.md`]: titled(title, PAGE) },
  page: `/${name}`,
});
