// Draws the tree of core/tree.ts. `destinations` says where a chapter's links lead.
#import "page.typ": *
#import "maths.typ": maths

#let picture(path, ..options) = image(data.pictures.at(path).file, ..options)

// A picture at the size that was asked for, if the column has room. One that was not found is left out.
#let sized(node, in-line: false) = if node.path in data.pictures {
  let size = data.pictures.at(node.path)
  let is-icon = in-line and "width" not in node and (size.height <= 48 or size.file.ends-with(".svg"))
  let wanted = node.at("width", default: size.width) * 0.75pt
  let width = calc.min(wanted, column-width, 150mm * size.width / size.height)
  if is-icon {
    box(baseline: 0.15em, picture(node.path, height: 0.95em, alt: node.alt))
  } else {
    let fitted = layout(room => picture(node.path, width: calc.min(width, room.width), alt: node.alt))
    if in-line { box(fitted) } else { fitted }
  }
}

#let tick(is-done) = box(width: 0.7em, height: 0.7em, radius: 1pt, stroke: 0.6pt + accent, if is-done {
  place(curve(stroke: 1pt + accent, curve.move((18%, 52%)), curve.line((42%, 78%)), curve.line((84%, 22%))))
})

#let styles = (
  strong: strong,
  emphasis: emph,
  strike: strike,
  highlight: highlight.with(fill: rgb("#f5dc82"), top-edge: 0.8em, extent: 1pt),
  underline: underline.with(offset: 2pt),
  superscript: super.with(typographic: false),
  subscript: sub.with(typographic: false),
  small: text.with(size: 0.85em),
  key: box.with(stroke: 0.5pt + muted, radius: 2pt, inset: (x: 2pt), outset: (y: 2pt)),
)

#let inlines(run, destinations) = for node in run {
  if type(node) == str {
    words(node)
  } else if node.type == "break" {
    linebreak()
  } else if node.type == "code" {
    raw(node.text)
  } else if node.type == "part" {
    words(node.text)
  } else if node.type == "tag" {
    text(fill: muted, "#" + node.name)
  } else if node.type == "task" {
    tick(node.isDone) + h(0.4em)
  } else if node.type == "footnoteMark" {
    super(typographic: false, text(fill: accent, number-type: "lining", str(node.number)))
  } else if node.type == "maths" {
    maths(node)
  } else if node.type == "picture" {
    sized(node, in-line: true)
  } else {
    let body = [#inlines(node.children, destinations)]
    let style = styles.at(node.type, default: none)
    if style != none {
      style(body)
    } else {
      let key = node.type + " " + node.at("target", default: node.at("href", default: ""))
      let to = destinations.at(key, default: none)
      if to == none { body } else {
        link(if "url" in to { to.url } else { label(to.anchor) }, text(fill: accent, body))
      }
    }
  }
}

// Keeps something short in one column, and lets something long run on.
#let together(limit: 48mm, ..options, body) = context {
  let is-long = measure(block(width: column-width, ..options, body)).height > limit
  block(width: 100%, breakable: is-long, ..options, body)
}

#let fact-lines(facts, destinations) = {
  set par(justify: false, hanging-indent: 1em, spacing: 0.5em, leading: 0.45em)
  for fact in facts {
    par[#text(fill: accent, strong(words(fact.label)))#h(0.45em)#inlines(fact.value, destinations)]
  }
}

#let data-table(node, destinations, plain: false) = {
  set par(justify: false, leading: 0.45em)
  set text(size: 0.93em, number-type: "lining")
  let cell(run) = [#inlines(run, destinations)]
  let sides = (left: left, center: center, right: right)
  let count = node.head.len()
  let has-head = node.head.any(run => run.len() > 0)
  if plain {
    set text(size: 0.92em)
    return block(breakable: false, spacing: 5pt, table(
      columns: (1fr,) * count,
      align: center,
      stroke: none,
      inset: (x: 0pt, y: 2.5pt),
      table.header(..node.head.map(run => text(fill: accent, strong(cell(run))))),
      ..node.rows.join(default: ()).map(cell),
    ))
  }
  together(limit: 95mm, spacing: 1.1em, layout(size => {
    let natural = range(count).map(column => calc.max(
      ..node.rows.map(row => measure(cell(row.at(column))).width),
      measure(strong(cell(node.head.at(column)))).width,
    ))
    // Narrow columns take what they need. Wide ones share the rest, by the root of their length.
    let widest = calc.max(..natural)
    let columns = natural.map(width => if width < widest and width + 10pt < size.width / calc.max(count, 2.6) {
      auto
    } else { calc.sqrt(width.pt() + 1) * 1fr })
    if natural.sum() + count * 12pt < size.width { columns = natural.map(width => (width.pt() + 10) * 1fr) }
    table(
      columns: columns,
      align: node.align.map(side => sides.at(side)),
      inset: (x: 5pt, y: 4.5pt),
      stroke: none,
      fill: (_, row) => if row == 0 and has-head { accent } else if calc.even(row) { shade },
      ..if has-head {
        (table.header(..node.head.map(run => {
          show text: set text(fill: white)
          strong(cell(run))
        })),)
      },
      ..node.rows.join(default: ()).map(run => table.cell(breakable: false, cell(run))),
      table.hline(stroke: 0.6pt + accent),
    )
  }))
}

#let icon(look) = box(baseline: 0.18em, image(height: 1em, format: "svg", bytes(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke-width='2' stroke-linecap='round' "
    + "stroke-linejoin='round' stroke='" + look.colour + "'><path d='" + look.icon + "'/></svg>",
)))

#let callout(node, destinations, body) = {
  let title(size, mark: none, ..options) = if node.title != "" {
    let run = inlines(node.at("titleRun", default: (node.title,)), destinations)
    block(sticky: node.blocks.len() > 0, below: 0.65em, par(justify: false, display(size, ..options, mark + run)))
  }
  let framed = together.with(spacing: 1.15em, inset: (x: 9pt, y: 9pt))
  set text(size: 0.95em)
  if node.kind in ("spoiler", "private") {
    let (slate, warning) = if node.kind == "spoiler" { (rgb("#39405a"), [GAME MASTER ONLY]) } else {
      (rgb("#9c1c1c"), [PRIVATE: NEVER PUBLISHED])
    }
    unsearched(framed(fill: rgb("#e9e8ea"), stroke: (left: 2.5pt + slate), {
      block(sticky: true, below: 0.6em, display(6.5pt, fill: slate, tracking: 0.06em, warning))
      title(10pt, fill: slate)
      body
    }))
  } else if node.kind == "statblock" {
    set par(justify: false)
    framed(limit: 150mm, fill: cream, stroke: (y: 2pt + gold), title(12.5pt) + body)
  } else if node.kind == "read" {
    framed(limit: 70mm, fill: white.transparentize(25%), stroke: (x: 1.2pt + accent), title(10pt) + emph(body))
  } else if "look" in node {
    let look = data.calloutLooks.at(node.look)
    let colour = rgb(look.colour)
    let head = title(10pt, fill: colour, mark: icon(look) + h(0.35em))
    framed(fill: color.mix((colour, 9%), (paper, 91%)), stroke: (left: 2pt + colour), head + body)
  } else if node.kind == "note" {
    framed(fill: shade, stroke: (y: 0.8pt + gold), title(10pt) + body)
  } else {
    framed(inset: (left: 10pt, y: 2pt), stroke: (left: 1pt + gold), title(10pt) + emph(body))
  }
}

#let blocks(nodes, destinations, in-statblock: false) = for (index, node) in nodes.enumerate() {
  let run(children) = [#inlines(children, destinations)]
  let next = nodes.at(index + 1, default: (type: none))
  if node.type == "paragraph" {
    let body = par(run(node.children))
    if "isCentred" in node { body = block(width: 100%, align(center, par(justify: false, run(node.children)))) }
    let last = node.children.last(default: none)
    let ends-in-colon = type(last) == str and last.ends-with(":")
    let leads-in = (ends-in-colon and next.type != none) or next.at("kind", default: none) == "statblock"
    if "isByline" in node {
      let is-link = node.children.any(each => type(each) != str and each.type == "wikiLink")
      block(sticky: next.type != none, text(size: 0.88em, fill: muted, if is-link [See ] + run(node.children)))
    } else if leads-in { block(sticky: true, body) } else { body }
  } else if node.type == "event" {
    let date = text(fill: accent, number-type: "lining", strong[#node.year~#node.era])
    together(limit: 25mm, inset: (left: 8pt), outset: (y: 2pt), stroke: (left: 1pt + gold), {
      par[#date#h(0.6em)#run(node.children)]
    })
  } else if node.type == "subheading" {
    let side = if "isCentred" in node { center } else { start }
    block(sticky: true, width: 100%, above: 1.1em, below: 0.6em, align(side, display(9.5pt, run(node.children))))
  } else if node.type == "list" {
    let items = node.items.map(item => [#blocks(item, destinations)])
    let is-task(item) = {
      let start = item.first(default: (:)).at("children", default: ()).first(default: "")
      type(start) != str and start.type == "task"
    }
    if "start" in node { enum(start: node.start, tight: false, ..items) } else {
      list(tight: false, ..if node.items.all(is-task) { (marker: [], body-indent: 0pt, indent: 7pt) }, ..items)
    }
  } else if node.type == "facts" and in-statblock {
    taper() + fact-lines(node.facts, destinations) + taper()
  } else if node.type == "facts" {
    together(fill: shade, inset: 7pt, sticky: index == 0 and next.type != none, {
      set text(size: 0.92em)
      fact-lines(node.facts, destinations)
    })
  } else if node.type == "table" {
    data-table(node, destinations, plain: in-statblock)
    if in-statblock and next.type != "facts" { taper() }
  } else if node.type == "callout" {
    callout(node, destinations, [#blocks(node.blocks, destinations, in-statblock: node.kind == "statblock")])
  } else if node.type == "embed" {
    let inside = node.at("blocks", default: ())
    if inside.len() == 0 { par(run(node.children)) } else {
      block(width: 100%, inset: (left: 8pt), outset: (y: 2pt), stroke: (left: 0.5pt + gold), blocks(inside, destinations))
    }
  } else if node.type == "footnotes" {
    set text(size: 0.85em, fill: muted)
    block(sticky: true, below: 0.7em, line(length: 25%, stroke: 0.5pt + gold))
    enum(tight: false, ..node.notes.map(note => enum.item(note.number, [#blocks(note.blocks, destinations)])))
  } else if node.type == "part" {
    par(justify: false, words(node.text))
  } else if node.type == "picture" and node.path in data.pictures {
    figure(
      sized(node),
      caption: if "caption" in node { emph(words(node.caption)) },
      numbering: none,
    )
  } else if node.type == "codeBlock" {
    block(width: 100%, fill: shade, inset: 7pt, raw(node.text, block: true))
  } else if node.type == "rule" {
    if in-statblock { taper() } else { align(center, ornament(40%)) }
  }
}
