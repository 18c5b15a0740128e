import { useLoaded } from '@site/primitives';
import { withChunkTimeout } from '@site/primitives/core';
import { useRef, useState, type ReactElement } from 'react';
import { isPdfName } from '../core/isPdfName';
import type { PdfSource } from '../engine/loading/loadDocument';
import { FindBar } from './find/FindBar';
import { Body, Container, Desk, DropHint, Grid, Root } from './frame';
import { useAttempt } from './hooks/useAttempt';
import { useBook } from './hooks/useBook';
import { useFileDrop } from './hooks/useFileDrop';
import { useMessage } from './hooks/useMessage';
import { useReaderControls } from './hooks/useReaderControls';
import { useShortcuts } from './keyboard/useShortcuts';
import { Pages } from './Pages';
import type { PdfViewerProps } from './PdfViewerProps';
import { PointedLink } from './preview/PointedLink';
import { ReaderContext } from './ReaderContext';
import { Notices } from './status/Notices';
import { StatusCard } from './status/StatusCard';
import type { MenuItem } from './toolbar/Menu';
import { MenuButton } from './toolbar/MenuButton';
import { PagingBar } from './toolbar/PagingBar';
import { TitleBar, ToolBar } from './toolbar/TitleBar';

/** A PDF reader. It fills its parent, which needs a height. */
export function PdfViewer(props: PdfViewerProps): ReactElement {
  const { src, assetsUrl, title = 'Document', titleAs = 'h2', spreads = false, zoom = 'auto' } = props;
  const {
    fragment = '',
    navigationKey,
    visitId,
    remember = true,
    ownsPage = false,
    actions,
    banner,
    commands,
    alternatives,
    className,
  } = props;
  const rootRef = useRef<HTMLDivElement>(null);
  const pagesRef = useRef<HTMLDivElement>(null);
  const pickerRef = useRef<HTMLInputElement>(null);

  const { attempt, link, open } = useAttempt(src, { fragment, visitId }, navigationKey);
  const status = useBook(attempt, pagesRef, { assetsUrl, spreads, zoom, remember, link });
  const { book, password, reconnect } = status;
  const { source } = attempt;
  const [message, notify] = useMessage();
  const [awaitingConsent, setAwaitingConsent] = useState<PdfSource>();
  const reader = useReaderControls({ book, rootRef, notify, chooseFile: () => pickerRef.current?.click() });
  const drop = useFileDrop(openFiles);
  useShortcuts(reader, rootRef, ownsPage);
  const needsExtras = book || password || reader.isMenuOpen;
  const extrasLoad = useLoaded(needsExtras ? () => withChunkTimeout(import('./extras')) : undefined);
  const { value: extras } = extrasLoad;

  function switchTo(next: PdfSource): void {
    notify(undefined);
    if (book?.form.get().isAtRisk) setAwaitingConsent(next);
    else open(next);
  }

  function openFiles(files: File[]): void {
    const pdf = files.find(({ name }) => isPdfName(name));
    if (pdf) switchTo(pdf);
    else if (files[0]) notify(`“${files[0].name}” was not opened: only files ending in .pdf can be.`);
  }

  const file = typeof source === 'object' ? source : undefined;
  const leaveFile: MenuItem | undefined =
    file && src ? { label: `Back to ${title}`, icon: 'back', run: () => switchTo(src) } : undefined;
  const isLinkable = !file && props.fragment !== undefined;
  const reopen = (): void => open(source);

  return (
    <ReaderContext.Provider value={reader}>
      <Root ref={rootRef} className={className} data-full-screen={reader.fullScreen.isOn} {...drop.handlers}>
        <Container>
          <Grid>
            <TitleBar title={file?.name ?? title} as={titleAs} />
            <PagingBar />
            <ToolBar>
              {!file && actions}
              <MenuButton>
                {(button) =>
                  extras && (
                    <extras.MoreMenu {...{ button, isLinkable, leaveFile }} commands={file ? [] : commands} />
                  )
                }
              </MenuButton>
            </ToolBar>
            <Body>
              {!file && banner}
              {book && <FindBar book={book} />}
              <Desk>
                {extras && book && reader.panel && <extras.SidePanel book={book} panel={reader.panel} />}
                <Desk>
                  <Pages containerRef={pagesRef} isOpen={!!book} />
                  {book && (
                    <PointedLink container={book.viewer.container}>
                      {(link) => extras && <extras.LinkPreview {...{ book, link }} />}
                    </PointedLink>
                  )}
                  {!book && <StatusCard {...{ source, status, leaveFile, alternatives }} onRetry={reopen} />}
                </Desk>
                <Notices
                  message={message}
                  onDismiss={() => notify(undefined)}
                  reconnect={reconnect}
                  refetchTools={extrasLoad.hasFailed ? extrasLoad.retry : undefined}
                />
              </Desk>
            </Body>
          </Grid>
          {drop.isOver && <DropHint>Drop a PDF to open it</DropHint>}
        </Container>
        <input
          ref={pickerRef}
          type="file"
          accept=".pdf,application/pdf"
          hidden
          onChange={({ target }) => {
            openFiles([...(target.files ?? [])]);
            // Otherwise choosing the same file again would not count as a change.
            target.value = '';
          }}
        />
        {extras && password && <extras.PasswordDialog request={password} />}
        {extras && reader.dialog && <extras.ReaderDialog name={reader.dialog} />}
        {extras && awaitingConsent && (
          <extras.ConfirmDialog
            title="Leave your answers?"
            action="Leave"
            onConfirm={() => open(awaitingConsent)}
            onClose={() => setAwaitingConsent(undefined)}
          >
            What you have filled in will be lost, unless you download this document first.
          </extras.ConfirmDialog>
        )}
      </Root>
    </ReaderContext.Provider>
  );
}
