#import "page.typ": *

#let book-styles(body) = {
  set page(paper: "a4", margin: margin, fill: paper, numbering: "1", footer-descent: 9mm)
  set columns(gutter: gutter)
  // Words are never hyphenated, so that search finds them whole.
  set text(font: body-font, size: 11pt, fill: ink, lang: "en", region: "GB", hyphenate: false)
  set text(top-edge: 0.65em)
  set par(justify: true)
  set smartquote(quotes: (single: "‘’", double: "“”"))
  set list(marker: box(height: 0.65em, align(horizon, move(dy: 0.1em, diamond(4pt)))), indent: 2pt)
  set enum(numbering: number => text(fill: accent, number-type: "lining", strong[#number.]))

  show figure: set block(spacing: 1.2em)
  show heading: set par(justify: false, leading: 0.4em)
  show heading: set text(font: ("Cinzel", ..body-font), fill: accent, weight: 700)
  show heading.where(level: 1): set text(size: 28pt)
  show heading.where(level: 2): set text(size: 15pt)
  show heading.where(level: 3): set text(size: 12pt)
  show heading.where(level: 4): set text(size: 10pt)
  show heading: set block(above: 16pt, below: 7pt)
  show heading.where(level: 2): title => block(
    width: 100%,
    above: 21pt,
    below: 9pt,
    inset: (bottom: 5pt),
    stroke: (bottom: 0.8pt + gold),
    sticky: true,
    breakable: false,
    title.body,
  )

  body
}
