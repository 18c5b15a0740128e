import { Button } from '@site/primitives';
import type { Meta } from '@storybook/react-vite';
import { StrictMode } from 'react';
import { expect, screen, spyOn, userEvent, waitFor } from 'storybook/test';
import { fieldGuide } from '../testing/fieldGuide';
import { characterSheet, sheetsOfSizes } from '../testing/samplePdfs';
import {
  expectPage,
  opened,
  pageField,
  pick,
  press,
  readerStories,
  sheet,
  showing,
  type Story,
} from '../testing/stories';
import { PdfViewer } from './PdfViewer';

export default { ...readerStories, title: 'Reader/PdfViewer', component: PdfViewer } satisfies Meta<
  typeof PdfViewer
>;

const topOf = (page: number) => sheet(page).getBoundingClientRect().top;

export const AtRest: Story = {};

export const SinglePages: Story = {
  async play() {
    await opened();
    await expect(topOf(3)).toBeGreaterThan(topOf(2));
    await press('Next page');
    await expectPage('2');
    const link = await screen.findByTitle('https://example.org/guide');
    await expect(link).toHaveAttribute('target', '_blank');
    await expect(link).toHaveAttribute('rel', expect.stringContaining('noopener'));
  },
};

export const Spreads: Story = {
  args: { spreads: true, zoom: 'page-fit', fragment: '#page=2' },
  parameters: { width: 1000 },
  async play() {
    await opened();
    await expect(topOf(3)).toBe(topOf(2));
    await press('Next page');
    await expectPage('4');
  },
};

export const OnAPhone: Story = {
  args: Spreads.args,
  parameters: { width: 320 },
  async play() {
    await opened();
    await expect(topOf(3)).toBeGreaterThan(topOf(2));
    await press('Contents and pages');
    await press(/^Hill Giants/);
    await expectPage('8');
    await expect(screen.queryByRole('navigation')).toBeNull();
  },
};

export const PageLabels: Story = {
  loaders: showing(() => fieldGuide({ labelled: true })),
  parameters: { width: 1000 },
  async play() {
    await opened();
    await expectPage('Cover');
    await userEvent.type(pageField(), '{Control>}a{/Control}5{Enter}');
    await waitFor(() => expect(pageField()).toHaveAccessibleDescription('7 of 12'));
    await userEvent.type(pageField(), '{Control>}a{/Control}xl{Enter}');
    await expect(screen.getByText('There is no page “xl” in this document.')).toBeVisible();
  },
};

export const Form: Story = {
  args: { title: 'Character sheet', remember: true },
  loaders: showing(characterSheet),
  async play() {
    await opened();
    await userEvent.type(await screen.findByRole('textbox', { name: 'Name' }), 'Wren Farrow');
    await expect(screen.getByRole('textbox', { name: 'Name' })).toHaveValue('Wren Farrow');
  },
};

export const WithHostControls: Story = {
  args: { actions: <Button data-variant="quiet">Keep</Button> },
  async play() {
    await opened();
    await expect(screen.getByRole('button', { name: 'Keep' })).toBeVisible();
  },
};

/** Turned, zoomed and given one file after another, as fast as can be. */
export const InStrictMode: Story = {
  decorators: (Story) => (
    <StrictMode>
      <Story />
    </StrictMode>
  ),
  async play() {
    const complaints = [spyOn(console, 'error'), spyOn(console, 'warn')];
    const messages = spyOn(Worker.prototype, 'postMessage');
    const files = await Promise.all([1, 2, 3].map((count) => sheetsOfSizes(Array(count).fill([300, 400]))));
    await opened();
    screen.getByRole('region', { name: 'Document pages' }).focus();
    await userEvent.keyboard('nr+r-n+r');
    for (const [index, bytes] of files.entries()) await pick(`${index + 1}.pdf`, bytes);

    await opened();
    await expect(screen.getByRole('heading')).toHaveTextContent('3.pdf');
    await expect(document.querySelectorAll('.page')).toHaveLength(3);
    await waitFor(() =>
      expect(sheet(1).querySelector('.textLayer')).toHaveAttribute('data-main-rotation', '0'),
    );
    await expect(new Set(messages.mock.contexts).size).toBe(1);
    await expect(complaints.flatMap(({ mock }) => mock.calls)).toEqual([]);
  },
};
