#import "page.typ": *
#import "prose.typ": blocks, picture

#let anchored-heading(entry) = {
  [#heading(level: entry.depth, words(entry.title))#label(entry.anchor)]
}

#let entry-heading(entry) = if "emblem" in entry {
  block(sticky: true, breakable: false, above: 1.5em, below: 0.6em, grid(
    columns: (auto, 1fr),
    column-gutter: 8pt,
    align: horizon,
    picture(entry.emblem.path, width: 14mm, height: 14mm, fit: "contain", alt: entry.emblem.alt),
    anchored-heading(entry) + taper(fill: gold),
  ))
} else { anchored-heading(entry) }

// Tells copyFit.ts how many pages the chapter took, and how full the last is.
#let report-ending(start) = context {
  let (page, x, y) = here().position()
  let pages = page - locate(start).page() + 1
  let top = if pages == 1 { query(selector(<text-start>).before(here())).last().location().position().y } else {
    margin.top
  }
  let depth = if x > 100mm { (y - top + margin.top + text-height - top) / 2 } else { (y - top) / 2 }
  [#metadata((pages: pages, fill: (top - margin.top + depth) / text-height))<ending>]
}

#let chapter(part, fit) = page(columns: 2, footer: footer(part.title), {
  let (opening, ..entries) = part.entries
  // Size counts twice towards area and leading once, so each takes the cube root of the spread.
  let scale = calc.pow(fit.spread, 1 / 3)
  let leading = 1.27em * scale - 0.65em
  set text(size: 11pt * scale)
  set par(leading: leading, spacing: leading + 0.42em * fit.spread)

  place(top, float: true, scope: "parent", clearance: 9mm, pad(top: 5mm * calc.pow(fit.spread, 6), opener(
    kicker: "Chapter " + str(part.number),
    standfirst: part.at("description", default: none),
    anchored-heading(opening),
  )))
  place[#metadata(none)<text-start>]
  blocks(opening.blocks, part.destinations)
  for entry in entries {
    entry-heading(entry)
    blocks(entry.blocks, part.destinations)
  }

  if fit.tail > 0 {
    let height = fit.tail * text-height
    place(bottom, float: true, scope: "parent", clearance: 0pt, block(width: 100%, height: height, {
      if height > 16mm { place(top + center, dy: calc.min(height / 2, 14mm), ornament(45mm)) }
    }))
    place.flush()
  }
  block(height: 0pt, spacing: 0pt, report-ending(label(opening.anchor)))
})
