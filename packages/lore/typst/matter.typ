// The pages that are not chapters: cover, contents, map and index.
#import "page.typ": *
#import "prose.typ": picture

#let binding = {
  place(center + horizon, rect(width: 100% - 16mm, height: 100% - 16mm, stroke: 1.6pt + gold))
  place(center + horizon, rect(width: 100% - 21mm, height: 100% - 21mm, stroke: 0.5pt + gold))
  place(center + bottom, dy: -36mm, ornament(45mm))
}

#let cover() = page(
  margin: if "cover" in data { (x: 16mm, top: 26mm) } else { (x: 19mm, top: 88mm) },
  fill: accent.darken(55%),
  footer: none,
  background: if "cover" in data { picture(data.cover, width: 100%, height: 100%, fit: "cover") } else { binding },
  {
    set align(center)
    set par(justify: false, leading: 5mm)
    let title(size) = display(size, fill: cream, tracking: 0.06em, words(data.title))
    context block(par(title(calc.clamp(64 * (170mm / measure(title(64pt)).width), 34, 76) * 1pt)))
    block(spacing: 8mm, ornament(90mm, fill: cream))
    if "subtitle" in data { text(size: 19pt, fill: cream, emph(words(data.subtitle))) }
  },
)

#let contents() = page(footer: footer("Contents"), {
  pad(top: 5mm, bottom: 8mm, opener(heading(outlined: false, bookmarked: true)[Contents]))
  context {
    let groups = ()
    for item in query(heading.where(outlined: true)).filter(item => item.level <= 2) {
      if item.level == 1 {
        groups.push((block(above: 2.1em, display(11.5pt, leader(item.body, item.location()))),))
      } else {
        groups.last().push(block(above: 0.9em, inset: (left: 1em), leader(item.body, item.location())))
      }
    }
    set par(justify: false)
    set text(size: 11.5pt)
    let height(some) = measure(block(width: text-width / 2, some.flatten().join())).height
    let whole = height(groups)
    if whole < 195mm {
      pad(x: 28mm, groups.flatten().join())
    } else if whole < 390mm {
      let taller(split) = calc.max(height(groups.slice(0, split)), height(groups.slice(split)))
      let split = range(groups.len() + 1).sorted(key: taller).first()
      let halves = (groups.slice(0, split), groups.slice(split))
      grid(columns: (1fr, 1fr), column-gutter: 12mm, ..halves.map(half => half.flatten().join()))
    } else {
      columns(2, gutter: 12mm, groups.flatten().join())
    }
  }
})

#let part-opener(part) = opener[#heading(words(part.title))#label(part.anchor)]

#let listed(item) = block(spacing: 0.6em, leader(words(item.label), label(item.anchor)))

#let map-page(part) = page(footer: footer(part.title), {
  pad(bottom: 3mm, part-opener(part))
  let size = data.pictures.at(part.picture)
  let count = if part.pins.len() > 42 { 4 } else { 3 }
  let key-height = calc.min(calc.ceil(part.pins.len() / count) * 5mm + 10mm, 85mm)
  let width = calc.min(198mm, (text-height - 28mm - key-height) * size.width / size.height)
  let height = width * size.height / size.width
  block(width: 100%, height: height, place(center, box(width: width, height: height, {
    picture(part.picture, width: width, alt: part.title)
    for pin in part.pins {
      let target = link(label(pin.anchor), box(width: 7mm, height: 7mm))
      place(top + left, dx: pin.x * width - 3.5mm, dy: pin.y * height - 3.5mm, target)
    }
  })))
  v(6mm)
  set text(size: 11pt)
  dealt(part.pins.map(listed), count)
})

#let index-page(part) = page(footer: footer(part.title), {
  pad(bottom: 4mm, part-opener(part))
  set text(size: 9.5pt)
  let lines = part.items.enumerate().map(((index, item)) => {
    if index == 0 or part.items.at(index - 1).letter != item.letter {
      block(above: 1em, below: 0.5em, sticky: true, unsearched(display(10pt, item.letter)))
    }
    listed(item)
  })
  dealt(lines, if lines.len() > 120 { 4 } else { 3 })
})
