import type { Meta } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor } from 'storybook/test';
import { characterSheet } from '../../testing/samplePdfs';
import { opened, press, readerStories, showing, type Story } from '../../testing/stories';
import { PdfViewer } from '../PdfViewer';

export default {
  ...readerStories,
  title: 'Reader/Characters',
  component: PdfViewer,
  args: { ...readerStories.args, title: 'Character sheet', remember: true },
  loaders: showing(characterSheet),
} satisfies Meta<typeof PdfViewer>;

export const AtRest: Story = {};

export const SwitchingAndRenaming: Story = {
  async play() {
    await opened();
    const name = await screen.findByRole('textbox', { name: 'Name' });
    const calling = screen.getByRole('combobox', { name: 'Calling' });
    await userEvent.type(name, 'Wren');
    await userEvent.selectOptions(calling, 'Lamplighter');
    await press('Characters: Wren');
    await press('New character');
    await expect(name).toHaveValue('');
    await expect(calling).toHaveProperty('selectedIndex', -1);

    await press('Characters: Character 2');
    await press('Rename Character 2');
    await userEvent.keyboard('Ash{Enter}');
    await waitFor(() => expect(screen.getByRole('button', { name: 'Rename Ash' })).toHaveFocus());
    await press('Wren');
    await expect(calling).toHaveValue('Lamplighter');
    await press('Characters: Wren');
  },
};
