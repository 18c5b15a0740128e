import type { PDFDocumentProxy } from 'pdfjs-dist';
import { flowText, type FlowedText } from '../../core/flowText';

/** Reads each page's text once. A page that cannot be read has none. */
export function pageTextReader(pdf: PDFDocumentProxy): (page: number) => Promise<FlowedText> {
  const texts = new Map<number, Promise<FlowedText>>();

  async function read(page: number): Promise<FlowedText> {
    // Unnormalised, as the text layer has it, so that positions agree.
    const { items } = await (await pdf.getPage(page)).getTextContent({ disableNormalization: true });
    return flowText(items.filter((item) => 'str' in item));
  }

  return (page) => {
    const text = texts.get(page) ?? read(page).catch(() => flowText([]));
    texts.set(page, text);
    return text;
  };
}
