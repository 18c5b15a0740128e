// The measurements of a book's page, and what is printed around its text.
#import "theme.typ": *

#let margin = (x: 18mm, top: 20mm, bottom: 23mm)
#let text-width = 210mm - 2 * margin.x
#let gutter = 8mm
#let column-width = (text-width - gutter) / 2
#let text-height = 297mm - margin.top - margin.bottom

#let footer(title) = context {
  let number = here().page()
  let parts = (
    display(9.5pt, str(number)),
    diamond(4pt),
    display(7.5pt, fill: muted, weight: 400, tracking: 0.1em, words(if calc.even(number) { data.title } else { title })),
    line(length: 100%, stroke: 0.4pt + gold),
  )
  let columns = (auto, auto, auto, 1fr)
  let outwards(items) = if calc.even(number) { items } else { items.rev() }
  unsearched(grid(columns: outwards(columns), column-gutter: 7pt, align: horizon, ..outwards(parts)))
}

// The title that opens a part, across the whole page.
#let opener(kicker: none, standfirst: none, title) = block(width: 100%, {
  set align(center)
  set par(justify: false)
  if kicker != none { block(below: 5mm, unsearched(display(9pt, fill: muted, tracking: 0.25em, upper(kicker)))) }
  title
  block(above: 5.5mm, below: 0pt, ornament(70mm))
  if standfirst != none {
    block(above: 5mm, width: 130mm, text(size: 12.5pt, fill: muted, emph(words(standfirst))))
  }
})

// A title, dots and the page of `target`, all of it a link.
#let leader(title, target) = unsearched(link(target, {
  title
  box(width: 1fr, inset: (x: 2pt), text(fill: gold, repeat(gap: 2pt)[.]))
  context text(number-type: "lining", str(locate(target).page()))
}))

// Deals `items` into columns of equal length. If they need more than a page, they flow instead.
#let dealt(items, count) = {
  set par(justify: false)
  let rows = calc.ceil(items.len() / count)
  if rows > 40 { return columns(count, gutter: 6mm, items.join()) }
  let hands = items.chunks(calc.max(rows, 1))
  grid(columns: (1fr,) * count, column-gutter: 6mm, ..hands.map(hand => hand.join()))
}
