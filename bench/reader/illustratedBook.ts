import { PDFDocument, StandardFonts } from 'pdf-lib';
import sharp from 'sharp';

export const PAGE_COUNT = 300;
const SENTENCE = 'The road climbs from the ford to the pass, and a lantern is kept burning at every mile. ';

/** Hills under a sun, in colours and shapes that differ on every page. */
function illustration(page: number): Promise<Buffer> {
  const hills = Array.from({ length: 60 }, (_, index) => {
    const wobble = (salt: number): number => 120 * Math.sin(page * 7 + index * 13 + salt);
    const y = 160 + 7 * index;
    const colour = `hsl(${(page * 37 + index * 5) % 360} 45% ${30 + ((index * 11) % 40)}%)`;
    return `<path d="M0 ${y}C250 ${y + wobble(1)} 600 ${y + wobble(2)} 900 ${y}V600H0z" fill="${colour}" stroke="#222"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600"><path d="M0 0h900v600H0z" fill="#f3e6c4"/>
    <circle cx="${(page * 53) % 900}" cy="90" r="50" fill="#e0892b"/>${hills.join('')}</svg>`;
  return sharp(Buffer.from(svg)).jpeg({ quality: 60 }).toBuffer();
}

/** A4 pages, each with its own picture above two columns of text. */
export async function illustratedBook(): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.TimesRoman);
  for (let number = 1; number <= PAGE_COUNT; number++) {
    const page = pdf.addPage([595, 842]);
    // A copy, because pdf-lib reads a pooled Buffer from the start of its pool.
    const picture = await pdf.embedJpg(new Uint8Array(await illustration(number)));
    page.drawImage(picture, { x: 50, y: 440, width: 495, height: 330 });
    page.drawText(`Mile ${number}`, { x: 50, y: 785, size: 22, font });
    for (const x of [50, 305]) {
      page.drawText(SENTENCE.repeat(14), { x, y: 415, size: 10.5, lineHeight: 14, maxWidth: 240, font });
    }
  }
  return pdf.save();
}
