// A character sheet, from `sheet.yaml`. Each blank reports where it is, so that a form field can be laid over it.
#import "theme.typ": *

#set document(title: (data.title, data.at("subtitle", default: none)).filter(part => part != none).join(": "), date: none)
#set page(paper: "a4", margin: (x: 13mm, y: 12mm), background: {
  place(center + horizon, rect(width: 100% - 13mm, height: 100% - 13mm, stroke: 2.4pt + accent))
  place(center + horizon, rect(width: 100% - 16mm, height: 100% - 16mm, stroke: 0.4pt + accent))
})
#set text(font: body-font, size: 9.5pt, fill: ink, lang: "en", region: "GB", number-type: "lining")
#set smartquote(quotes: (single: "‘’", double: "“”"))
#set par(leading: 0.5em, spacing: 0.7em)

#let line-height = 7.3mm
#let faint = accent.lighten(94%)
#let hint(string, size: 8.5pt) = text(size: size, fill: muted, emph(words(string)))
#let hint-of(item) = if "hint" in item { hint(item.hint) }
#let caption(string) = display(8pt, words(string))

#let blank(kind, name, label, height: line-height, width: 100%, ..look) = block(
  width: width,
  height: height,
  spacing: 0pt,
  ..look,
  place(top + left, layout(size => context {
    let (page, x, y) = here().position()
    let box = (x: x.pt(), y: y.pt(), width: size.width.pt(), height: size.height.pt())
    [#metadata((kind: kind, name: name, label: label, page: page, ..box))<blank>]
  })),
)

#let tick(name, label) = blank("tick", name, label, width: 4.6mm, height: 4.6mm, radius: 1.5pt, stroke: 0.8pt + accent)

// The name, spoken label and printed note of each of a field's blanks.
#let copies(field) = range(1, field.count + 1).map(number => {
  let name = if field.count == 1 { field.name } else { field.name + " " + str(number) }
  let note = field.labels.at(str(number), default: none)
  let spoken = if note == none and field.count == 1 { field.at("hint", default: none) } else { note }
  (name: name, note: note, label: if spoken == none { name } else { name + ": " + spoken })
})

#let lines(field, lead) = for (name, note, label) in copies(field) {
  let before = if note != none { hint(note) } else { lead }
  let cells = ((1fr, blank("line", name, label, inset: (top: 1.8mm), stroke: (bottom: 0.5pt + muted))),)
  if before != none { cells.insert(0, (auto, pad(bottom: 1pt, before))) }
  if "tick" in field {
    cells.push((auto, tick(name + " " + field.tick, name + ": " + field.tick)))
    cells.push((auto, pad(bottom: 3pt, hint(field.tick))))
  }
  block(spacing: 0pt, grid(columns: cells.map(array.first), column-gutter: 4pt, align: bottom, ..cells.map(array.last)))
}

#let ticks(field, lead) = {
  let boxes = grid(
    columns: (if lead == none { 1fr } else { 6.9mm },) * calc.min(field.count, 12),
    row-gutter: 4pt,
    align: center,
    ..copies(field).map(((name, note, label)) => {
      tick(name, label)
      if note != none { block(above: 3pt, hint(note, size: 8pt)) }
    }),
  )
  pad(top: 5pt, if lead == none { boxes } else { grid(columns: (16mm, auto), align: horizon, lead, boxes) })
}

#let number(field) = {
  set align(center)
  v(6pt)
  for (name, label, ..) in copies(field) {
    block(spacing: 4pt, width: 15mm, height: 15mm, radius: 50%, stroke: 1.4pt + accent, inset: 1mm, {
      block(width: 100%, height: 100%, radius: 50%, stroke: 0.4pt + gold, inset: (x: 1.5mm, y: 1.8mm), {
        blank("number", name, label, height: 100%)
      })
    })
  }
  block(above: 6pt, below: 4pt, display(10pt, words(field.name)))
  hint-of(field)
}

#let draw-field(field, is-named-by-panel) = {
  let title = if not is-named-by-panel { [#caption(field.name)#h(4pt)#hint-of(field)] }
  if field.kind == "number" { return number(field) }
  if field.kind == "line" and field.count == 1 { return lines(field, title) }
  if field.kind == "ticks" { return ticks(field, title) }
  if title != none { block(below: 0pt, inset: (top: 8pt), title) }
  if field.kind == "line" { lines(field, none) }
  if field.kind == "box" {
    let (label, ..) = copies((..field, count: 1)).first()
    blank("box", field.name, label, height: field.count * line-height)
  }
}

// `**Bold**` is the only mark-up in a panel's text.
#let prose(string) = par(
  string.split("**").enumerate().map(((index, part)) => if calc.odd(index) { strong(words(part)) } else { words(part) }).join(),
)

#let draw-panel(panel) = grid.cell(stroke: 0.6pt + accent, fill: if panel.fields == () { faint }, {
  if "title" in panel {
    block(spacing: 0pt, width: 100%, fill: accent, inset: (x: 7pt, y: 4.5pt), {
      box(heading(display(9.5pt, fill: white, tracking: 0.06em, words(panel.title))))
      if "hint" in panel { h(1fr) + text(size: 9pt, fill: cream, emph(words(panel.hint))) }
    })
  }
  block(spacing: 0pt, width: 100%, inset: (x: 7pt, top: 1pt, bottom: 7pt), {
    grid(
      columns: (1fr,) * panel.across,
      column-gutter: 10pt,
      ..panel.fields.map(field => draw-field(field, field.name == panel.at("title", default: none))),
    )
    set text(size: 9pt)
    for paragraph in panel.text { block(above: 7pt, below: 0pt, prose(paragraph)) }
  })
})

#align(center, {
  v(1mm)
  block(below: 3.5mm, display(25pt, tracking: 0.06em, words(data.title)))
  grid(
    columns: 3,
    column-gutter: 8pt,
    align: horizon,
    ornament(38mm), if "subtitle" in data { hint(data.subtitle, size: 11.5pt) }, ornament(38mm),
  )
})

#v(1.5mm)
#for row in data.rows {
  block(spacing: 2.6mm, breakable: false, grid(
    columns: row.panels.map(panel => panel.width * 1fr),
    column-gutter: 2.6mm,
    ..row.panels.map(draw-panel),
  ))
}
