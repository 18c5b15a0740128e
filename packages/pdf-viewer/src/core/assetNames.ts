/** What is where in the folder of pdf.js's assets: written by the `node` entry, read by the reader. */
export const ASSET_NAMES = {
  // Not `.mjs`, which some hosts serve with a type that browsers refuse to run.
  worker: 'pdf.worker.modern.js',
  legacyWorker: 'pdf.worker.js',
  stylesheet: 'viewer.css',
  cmaps: 'cmaps/',
  fonts: 'standard_fonts/',
  answerFont: 'answers/DejaVuSansCondensed.ttf',
  wasm: 'wasm/',
  colourProfiles: 'iccs/',
  images: 'images/',
};

/** The attribute of the element within which pdf.js's styles apply. */
export const STYLE_SCOPE = 'data-pdf-pages';
