import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within } from 'storybook/test';
import { buildFolders } from '../../core/finding/folders';
import { listFolder, locate, type Addresses } from '../../core/finding/signposts';
import { pageOf } from '../../testing/fenAtlas';
import { LoreIndex } from './LoreIndex';

const note = (folder: string, title: string, text = '') => ({
  ...pageOf(title, [{ type: 'paragraph', children: [text] }]),
  path: `${folder}${title}.md`,
});

const { root } = buildFolders(
  [
    note('', 'Getting About', 'By punt in summer, by skate in winter, and by apology in between.'),
    note('', 'The Flood', 'It came on a market day, and has not altogether left.'),
    note('Gods/', 'The Great Eel', 'She sleeps under the whole fen.'),
    note('Gods/', 'The Heron', 'He collects what the Eel forgets.'),
    note('Places/', 'Stilt Town'),
    note('Places/Inns/', 'The Wet Boot'),
    ...Array.from({ length: 90 }, (_, index) => note('Sessions/', `Session ${index + 1}`)),
  ],
  '',
  'The Fen',
);
const sessions = root.folders[2] ?? root;

const addresses: Addresses = {
  pageHref: ({ path }) => `#${encodeURI(path)}`,
  folderHref: ({ steps }) => `#/${steps.join('/')}`,
};

const meta = {
  title: 'Lore/LoreIndex',
  component: LoreIndex,
  args: {
    title: 'The Fen',
    description: 'Ninety miles of reeds, and who lives in them.',
    listing: {
      ...listFolder(root, addresses),
      features: [{ title: 'Map', href: '#map' }],
      tags: [{ title: 'eels', href: '#eels', count: 12 }],
    },
  },
} satisfies Meta<typeof LoreIndex>;

export default meta;
type Story = StoryObj<typeof meta>;

export const AtRest: Story = {};

export const LongFolder: Story = {
  args: {
    title: 'Sessions',
    description: '90 notes',
    listing: listFolder(sessions, addresses),
    whereabouts: locate(sessions, undefined, addresses),
  },
  async play() {
    await expect(screen.getByRole('link', { name: 'Session 90' })).toBeVisible();
    await expect(screen.getByRole('navigation', { name: 'Breadcrumb' })).toHaveTextContent('The Fen');
    const tree = within(screen.getByRole('navigation', { name: 'Browse' }));
    await expect(tree.getByRole('link', { current: 'page' })).toHaveTextContent('Sessions');
    await expect(tree.queryByRole('link', { name: 'Session 90' })).toBeNull();
  },
};
