import { Button, Icon, token } from '@site/primitives';
import { counted } from '@site/primitives/core';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { isLandscape, type PreconCard } from '../../core/precon/precon';

const PER_SHEET = 9;
const PRINTER = 'M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z';
// Three cards are 264 mm tall and Letter is 279, which the default margins would overflow.
const PAGE_RULE = '@page { size: portrait; margin: 6mm; }';

const Controls = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 14px;
  margin-bottom: 20px;
  color: ${token('muted')};
  [role='alert'] {
    color: ${token('danger')};
  }
  @media print {
    display: none;
  }
`;

// Hidden lazy pictures are not fetched, so the sheets cost nothing until they are printed.
const Sheet = styled.div`
  display: none;
  @media print {
    display: grid;
    grid-template-columns: repeat(3, 63mm);
    grid-auto-rows: 88mm;
    justify-content: center;
    break-inside: avoid;
    & + & {
      break-before: page;
    }
    img {
      width: 63mm;
      max-width: none;
      height: 88mm;
      outline: 0.15mm solid #fff;
      outline-offset: -0.075mm;
    }
    img[data-landscape='true'] {
      width: 88mm;
      height: 63mm;
      margin: 12.5mm -12.5mm;
      object-fit: contain;
      rotate: -90deg;
    }
  }
`;

/** Starts every picture loading, and says whether they all arrived. */
async function loadPictures(sheets: HTMLElement | null): Promise<boolean> {
  const loads = [...(sheets?.querySelectorAll('img') ?? [])].map(
    (image) =>
      new Promise<boolean>((resolve) => {
        if (image.complete && image.naturalWidth > 0) return resolve(true);
        image.onload = () => resolve(true);
        image.onerror = () => resolve(false);
        image.loading = 'eager';
        // Setting the address again retries a picture that failed.
        image.setAttribute('src', image.src);
      }),
  );
  return (await Promise.all(loads)).every(Boolean);
}

/** The Print button, and what any way of printing the page gives: full-size cards, nine to a sheet. Its children stand beside the button. */
export function ProxySheets({
  cards,
  children,
}: {
  cards: PreconCard[];
  children?: ReactNode;
}): ReactElement {
  const sheetsRef = useRef<HTMLDivElement>(null);
  const [status, setStatus] = useState<'idle' | 'loading' | 'failed'>('idle');
  const sheets = Array.from({ length: Math.ceil(cards.length / PER_SHEET) }, (_, index) =>
    cards.slice(index * PER_SHEET, (index + 1) * PER_SHEET),
  );

  useEffect(() => {
    const load = (): void => void loadPictures(sheetsRef.current);
    window.addEventListener('beforeprint', load);
    return () => window.removeEventListener('beforeprint', load);
  }, []);

  async function print(): Promise<void> {
    if (status === 'loading') return;
    setStatus('loading');
    const isWhole = await loadPictures(sheetsRef.current);
    setStatus(isWhole ? 'idle' : 'failed');
    // The visitor may have left for another page by now.
    if (isWhole && sheetsRef.current) window.print();
  }

  return (
    <>
      <Controls data-needs-script>
        <Button aria-disabled={status === 'loading'} onClick={() => void print()}>
          <Icon path={PRINTER} />
          {status === 'failed' ? 'Retry' : 'Print proxies'}
        </Button>
        {children}
        {status === 'failed' && (
          <span role="alert">Some pictures could not be loaded, so nothing was printed.</span>
        )}
        <span role="status">
          {status === 'loading' && 'Fetching the full-size pictures…'}
          {status === 'idle' &&
            `${counted(cards.length, 'card')} on ${counted(sheets.length, 'sheet')} of A4 or Letter. Print at 100% for 63 × 88 mm.`}
        </span>
      </Controls>
      <div ref={sheetsRef}>
        <style media="print">{PAGE_RULE}</style>
        {sheets.map((sheet, index) => (
          <Sheet key={index} data-proxy-sheet>
            {sheet.map(({ name, picture }, place) => (
              <img
                key={place}
                data-landscape={isLandscape(picture)}
                loading="lazy"
                src={picture.src}
                alt={name}
              />
            ))}
          </Sheet>
        ))}
      </div>
    </>
  );
}
