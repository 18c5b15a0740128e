import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor } from 'storybook/test';
import { PdfViewer } from '../components/PdfViewer';
import type { PdfViewerProps } from '../components/PdfViewerProps';
import { fieldGuide } from './fieldGuide';

export type Story = StoryObj<typeof PdfViewer>;

/** Loaders that make a story's document, which it is given as `src`. */
export function showing(make: () => Promise<Uint8Array>): Story['loaders'] {
  return [async () => ({ src: URL.createObjectURL(new Blob([new Uint8Array(await make())])) })];
}

export const readerStories = {
  // Relative, so that it holds wherever Storybook is hosted.
  args: { assetsUrl: 'pdfjs', title: 'A Field Guide', remember: false } satisfies PdfViewerProps,
  argTypes: { zoom: { control: 'select', options: ['auto', 'page-fit', 'page-width', 0.5, 1, 2] } },
  loaders: showing(fieldGuide),
  parameters: { layout: 'fullscreen', docs: { story: { inline: false, height: '640px' } } },
  render: (args, { loaded, parameters }) => (
    <div style={{ height: '100vh', minHeight: 560, width: parameters.width }}>
      {/* These props say how a book opens, so their controls must open it again. */}
      <PdfViewer key={`${args.spreads} ${args.zoom}`} src={loaded.src} {...args} />
    </div>
  ),
} satisfies Meta<typeof PdfViewer>;

export const pageField = (): HTMLElement => screen.getByRole('textbox', { name: 'Page' });

export const sheet = (page: number): HTMLElement =>
  document.querySelector(`.page[data-page-number="${page}"]`) as HTMLElement;

export async function opened(): Promise<void> {
  await screen.findByRole('region', { name: 'Document pages', busy: false }, { timeout: 90_000 });
}

export async function press(name: string | RegExp): Promise<void> {
  await userEvent.click(await screen.findByRole('button', { name }));
}

export async function choose(item: string): Promise<void> {
  await press('More tools');
  await userEvent.click(await screen.findByText(item, { selector: '[role=menu] *' }));
}

export function expectPage(label: string): Promise<void> {
  return waitFor(() => expect(pageField()).toHaveValue(label));
}

export function pick(name: string, bytes: Uint8Array): Promise<void> {
  const picker = document.querySelector('input[type=file]') as HTMLInputElement;
  return userEvent.upload(picker, new File([new Uint8Array(bytes)], name), { applyAccept: false });
}
