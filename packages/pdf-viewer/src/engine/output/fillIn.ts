import { withChunkTimeout } from '@site/primitives/core';
import { ASSET_NAMES } from '../../core/assetNames';
import type { Book } from '../Book';
import type { AnswerFont } from '../pdf-lib/fontkit';
import type { Flaw } from '../pdf-lib/redrawAnswers';

export interface Filled {
  bytes: Uint8Array<ArrayBuffer>;
  /** False if the answers are only as pdf.js writes them, which may cut them short. */
  isRedrawn: boolean;
  /** The fields that have letters which could not be drawn. */
  undrawn: string[];
  warning?: string;
}

type Purpose = 'download' | 'print';

const MOST_NAMED = 6;
const RISK = 'so long answers may be cut short, and some letters may not show.';

const listed = (items: string[]): string =>
  [...new Set(items)].slice(0, MOST_NAMED).join(', ') +
  (new Set(items).size > MOST_NAMED ? ' and others' : '');

const labelsOf = (flaws: Flaw[]): string => listed(flaws.map(({ label }) => `“${label}”`));

function describe(flaws: Flaw[], purpose: Purpose): string | undefined {
  const undrawn = flaws.filter(({ missing }) => missing.length > 0);
  const tiny = flaws.filter(({ isTooSmall }) => isTooSmall);
  const letters = `Some letters in ${labelsOf(undrawn)} (${listed(undrawn.flatMap(({ missing }) => missing))})`;
  const fate =
    purpose === 'print'
      ? 'are left to this device’s fonts. Check them in the preview.'
      : 'cannot be drawn, and show as boxes. The file still holds what you typed.';
  const sentences = [
    undrawn.length > 0 && `${letters} ${fate}`,
    tiny.length > 0 && `There is too much in ${labelsOf(tiny)} to be read on paper.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

async function fetchFont(assetsUrl: string): Promise<AnswerFont> {
  const [response, { answerFont }] = await Promise.all([
    fetch(assetsUrl + ASSET_NAMES.answerFont),
    withChunkTimeout(import('../pdf-lib/fontkit')),
  ]);
  if (!response.ok) throw new Error(`The font gave status ${response.status}.`);
  return answerFont(new Uint8Array(await response.arrayBuffer()));
}

/** The document with its answers. If they cannot be redrawn they are still written, and the warning says so. */
export async function fillIn({ pdf, form, assetsUrl }: Book, purpose: Purpose): Promise<Filled> {
  const answered = form.answered();
  const [bytes, tools] = await Promise.all([
    pdf.saveDocument(),
    withChunkTimeout(Promise.all([import('../pdf-lib/redrawAnswers'), fetchFont(assetsUrl)])).catch(
      () => undefined,
    ),
  ]);
  const plain = { bytes: bytes as Filled['bytes'], isRedrawn: false, undrawn: [] };
  if (!tools) return { ...plain, warning: `The font for answers could not be fetched, ${RISK}` };
  const [{ redrawAnswers }, font] = tools;
  try {
    const { flaws, bytes: redrawn } = await redrawAnswers(bytes, answered, font);
    return {
      bytes: redrawn as Filled['bytes'],
      isRedrawn: true,
      undrawn: flaws.flatMap(({ name, missing }) => (missing.length > 0 ? name : [])),
      warning: describe(flaws, purpose),
    };
  } catch {
    return { ...plain, warning: `This document is locked or damaged, ${RISK}` };
  }
}
