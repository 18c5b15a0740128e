import { buttonLook, Dialog, token, useLoaded } from '@site/primitives';
import { useEffect, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { cardsOf, type Precon } from '../../core/precon/precon';
import { tabletopSheets } from '../../core/precon/tabletopSheets';
import { PlainList } from '../controls';
import { Notice } from '../Notice';
import { DEFAULT_BACK, drawSheet } from './drawSheet';

interface SheetFile {
  name: string;
  /** What to enter in Tabletop Simulator. */
  settings: string;
  href: string;
}

const Files = styled(PlainList)`
  li {
    display: grid;
    grid-template-columns: 72px minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    padding: 10px 0;
    border-top: 1px solid ${token('line')};
  }
  img {
    width: 72px;
    height: 72px;
    object-fit: contain;
  }
  b {
    display: block;
  }
  a {
    ${buttonLook}
  }
`;

async function drawFiles(precon: Precon): Promise<SheetFile[]> {
  const back = precon.cardBack ?? DEFAULT_BACK;
  const files: SheetFile[] = [];
  const add = (name: string, settings: string, blob: Blob): number =>
    files.push({ name, settings, href: URL.createObjectURL(blob) });

  // One at a time, since a sheet takes 64 MB while it is drawn.
  for (const sheet of tabletopSheets(cardsOf(precon))) {
    const { name, columns, rows, faces, backs } = sheet;
    const draw = (cards: typeof faces): Promise<Blob> =>
      drawSheet(
        sheet,
        cards.map(({ picture }) => picture),
        back,
      );
    add(name, `Face. Width ${columns}, Height ${rows}, Number ${faces.length}.`, await draw(faces));
    if (backs) add(`${name}, backs`, 'Back of the sheet above. Tick Unique Backs.', await draw(backs));
  }
  const single = { columns: 1, rows: 1, width: DEFAULT_BACK.width, height: DEFAULT_BACK.height };
  add('Card back', 'Back of every other sheet.', await drawSheet(single, [], back));
  return files;
}

/** The precon as sheets for Tabletop Simulator. They are drawn here, so that a build spends nothing on them. */
export function TabletopDialog({ precon, onClose }: { precon: Precon; onClose: () => void }): ReactElement {
  const { value: files, hasFailed, retry } = useLoaded(() => drawFiles(precon));
  // Safari reads a file some time after the click.
  useEffect(
    () => () => files?.forEach(({ href }) => setTimeout(() => URL.revokeObjectURL(href), 60_000)),
    [files],
  );

  return (
    <Dialog title="Sheets for Tabletop Simulator" onClose={onClose}>
      <p style={{ marginTop: 0 }}>
        In the game, choose Objects, Components, Custom, then Deck. Import each sheet with the settings beside
        it.
      </p>
      <Notice onRetry={hasFailed ? retry : undefined}>
        {hasFailed
          ? 'Some pictures could not be loaded, so no sheet was made.'
          : !files && 'Drawing the sheets…'}
      </Notice>
      {files && (
        <Files aria-label="Sheets">
          {files.map(({ name, settings, href }) => (
            <li key={name}>
              <img src={href} alt="" />
              <span>
                <b>{name}</b> {settings}
              </span>
              <a href={href} download={`${precon.title} - ${name}.jpg`} aria-label={`Download ${name}`}>
                Download
              </a>
            </li>
          ))}
        </Files>
      )}
    </Dialog>
  );
}
