import type { Meta } from '@storybook/react-vite';
import { expect, screen, spyOn, userEvent, waitFor } from 'storybook/test';
import { fieldGuide } from '../testing/fieldGuide';
import { opened, pick, press, readerStories, sheet, showing, type Story } from '../testing/stories';
import { PdfViewer } from './PdfViewer';

export default { ...readerStories, title: 'Reader/Loading', component: PdfViewer } satisfies Meta<
  typeof PdfViewer
>;

function answeredBy(answer: () => Response): Story {
  return {
    args: { src: 'guide.pdf' },
    beforeEach() {
      const realFetch = window.fetch;
      const spy = spyOn(window, 'fetch').mockImplementation(async (input, init) =>
        input === 'guide.pdf' ? answer() : realFetch(input, init),
      );
      return () => spy.mockRestore();
    },
  };
}

async function expectFailure(cause: string) {
  const alert = await screen.findByText('Cannot load document', {}, { timeout: 90_000 });
  await expect(alert.parentElement).toHaveTextContent(cause);
  await expect(await screen.findByRole('button', { name: 'Retry' })).toBeVisible();
}

export const AtRest: Story = { args: { src: undefined, title: 'Reader' } };

export const PartlyLoaded: Story = {
  ...answeredBy(() => {
    const stalled = new ReadableStream({ start: (body) => body.enqueue(new Uint8Array(420)) });
    return new Response(stalled, { headers: { 'Content-Length': '1000' } });
  }),
  play: async () => expect(await screen.findByText('Loading… 42%')).toBeVisible(),
};

export const NotFound: Story = {
  ...answeredBy(() => new Response(null, { status: 404 })),
  play: () => expectFailure('Not found'),
};

export const Damaged: Story = {
  loaders: showing(async () => (await fieldGuide()).slice(0, 200)),
  play: () => expectFailure('The file is damaged'),
};

const passwordField = () => screen.findByLabelText(/Enter the password/, {}, { timeout: 90_000 });

/** The password is "sesame". */
export const PasswordRequired: Story = {
  loaders: showing(() => fieldGuide({ password: 'sesame' })),
  async play() {
    const field = await passwordField();
    await waitFor(() => expect(field).toHaveFocus());
  },
};

export const WrongPassword: Story = {
  loaders: PasswordRequired.loaders,
  async play() {
    await userEvent.type(await passwordField(), 'barley{Enter}');
    await expect(await screen.findByText(/Try again/)).toBeVisible();
  },
};

export const PasswordCancelled: Story = {
  loaders: PasswordRequired.loaders,
  async play() {
    await passwordField();
    await press('Cancel');
    await expectFailure('without its password');
  },
};

export const NoDocument: Story = {
  args: { src: undefined, title: 'Reader' },
  play: async () => expect(screen.getByRole('button', { name: 'Choose a file' })).toBeVisible(),
};

export const FileRefused: Story = {
  async play() {
    await opened();
    await pick('shopping.txt', new Uint8Array(3));
    await expect(screen.getByText(/“shopping.txt” was not opened/)).toBeVisible();
    await expect(sheet(1)).toBeVisible();
  },
};
