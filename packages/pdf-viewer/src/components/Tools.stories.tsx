import type { Meta } from '@storybook/react-vite';
import { expect, screen, spyOn, userEvent, waitFor, within } from 'storybook/test';
import { fieldGuide } from '../testing/fieldGuide';
import { characterSheet } from '../testing/samplePdfs';
import {
  choose,
  expectPage,
  opened,
  pick,
  press,
  readerStories,
  sheet,
  showing,
  type Story,
} from '../testing/stories';
import { PdfViewer } from './PdfViewer';

export default {
  ...readerStories,
  title: 'Reader/Tools',
  component: PdfViewer,
  parameters: { ...readerStories.parameters, width: 1000 },
} satisfies Meta<typeof PdfViewer>;

const expectCount = (text: string) =>
  waitFor(() => expect(within(screen.getByRole('search')).getByRole('status').textContent).toBe(text));

async function find(text: string) {
  await opened();
  await press('Find in document');
  await userEvent.keyboard(text);
}

export const AtRest: Story = { args: { fragment: '#search=marsh' } };

export const Contents: Story = {
  async play() {
    await opened();
    await press('Contents and pages');
    await press('Sections of Marsh Lights');
    await press('Advice 5');
    await expectPage('5');
    await expect(screen.getByRole('button', { name: 'Marsh Lights 5' })).toHaveAttribute(
      'aria-current',
      'true',
    );
  },
};

export const Thumbnails: Story = {
  loaders: showing(() => fieldGuide({ pages: 120 })),
  async play() {
    await opened();
    await press('Contents and pages');
    await press('Pages');
    const thumbnailOf = (page: number) => document.querySelector(`nav [aria-label="Page ${page}"] canvas`);
    await waitFor(() => expect(thumbnailOf(2)).toBeVisible());
    await expect(thumbnailOf(100)).toBeNull();
    await press('Page 100');
    await expectPage('100');
    await waitFor(() => expect(thumbnailOf(100)).toBeVisible());
    await expect(thumbnailOf(2)).toBeNull();
  },
};

export const Find: Story = {
  async play() {
    await find('Lantern');
    await expectCount('1 of 10');
    await userEvent.keyboard('{Shift>}{Enter}{/Shift}');
    await expectCount('10 of 10');
    await press(/^Page 6 .* lasts six hours/);
    await expectCount('4 of 10');
    await waitFor(() => expect(sheet(6).querySelector('.highlight.selected')).toHaveTextContent('lantern'));
  },
};

export const NothingFound: Story = {
  async play() {
    await find('Lantern');
    await userEvent.click(await screen.findByRole('checkbox', { name: 'Match case' }));
    await expectCount('No matches');
  },
};

export const ManyMatches: Story = {
  async play() {
    await find('e');
    await screen.findByText(/^1 of \d{3}$/);
    await press('Later matches');
    await expect(await screen.findByText(/^101 of/)).toBeVisible();
  },
};

export const LinkPreview: Story = {
  args: { fragment: '#page=2' },
  async play() {
    await opened();
    await waitFor(() => expect(sheet(2).querySelector('a')).not.toBeNull());
    await userEvent.hover(sheet(2).querySelectorAll('a')[1]!);
    await expect(await screen.findByRole('tooltip')).toHaveTextContent('Page 5');
    await expectPage('2');
  },
};

export const Menu: Story = {
  async play() {
    await opened();
    await choose('Page width');
    await press('More tools');
    await press('More tools');
    await expect(screen.queryByRole('menu')).toBeNull();
    await press('More tools');
    await expect(await screen.findByRole('menuitemcheckbox', { name: 'Page width' })).toBeChecked();
  },
};

export const Shortcuts: Story = {
  async play() {
    await opened();
    await choose('Keyboard shortcuts');
    await userEvent.click(screen.getByRole('checkbox', { name: /single letters/ }));
    await press('Close');
    await waitFor(() => expect(screen.getByRole('button', { name: 'More tools' })).toHaveFocus());
    await userEvent.keyboard('nn{ArrowRight}');
    await expectPage('2');
    await choose('Keyboard shortcuts');
    await userEvent.click(screen.getByRole('checkbox', { name: /single letters/ }));
  },
};

export const Printing: Story = {
  async play() {
    const print = spyOn(window, 'print').mockImplementation(() => undefined);
    await opened();
    await choose('Print');
    await screen.findByText('The pages are ready to print.', {}, { timeout: 90_000 });
    await expect(print).toHaveBeenCalledOnce();
    print.mockRestore();
  },
};

export const UnsavedAnswers: Story = {
  loaders: showing(characterSheet),
  async play() {
    await opened();
    await userEvent.type(await screen.findByRole('textbox', { name: 'Name' }), 'Wren');
    await screen.findByText(/not kept in this browser/);
    await pick('guide.pdf', await fieldGuide());
    await expect(await screen.findByRole('dialog', { name: 'Leave your answers?' })).toBeVisible();
  },
};
