import { STYLE_SCOPE } from '../core/assetNames.js';

/** A rule at the top level of pdf.js's stylesheet, which indents everything else. */
const TOP_LEVEL_RULE = /^[^\s/}][^]*?^\}/gm;
const PAGE_SELECTOR = /^(\.(textLayer|annotationLayer) \{|\.pdfViewer|\.spread|\[data-main-rotation)/;
const EDITOR_OR_SPINNER = /editToolbar|\.loading/;

/** The rules that lay out pages, confined to the reader. The rest style Firefox's own dialogs and editors. */
export function scopeStylesheet(css: string): string {
  const rules = (css.replace(/\/\*[^]*?\*\//g, '').match(TOP_LEVEL_RULE) ?? []).filter(
    (rule) => PAGE_SELECTOR.test(rule) && !EDITOR_OR_SPINNER.test(rule),
  );
  const licence = /^\/\*[^]*?\*\//.exec(css)?.[0] ?? '';
  return `${licence}\n:where([${STYLE_SCOPE}]) {\n${rules.join('\n')}\n}\n`;
}
