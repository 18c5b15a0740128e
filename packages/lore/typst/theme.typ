// The data, and the colours, type and ornaments that the books and the sheet share.
#let data = json(bytes(sys.inputs.data))

// Leaves a blank in the copy that search quotes, so that everything else stays where it is.
#let unsearched(body) = if data.at("isForSearch", default: false) { hide(body) } else { body }

#let accent = rgb(data.accent)
#let ink = rgb("#241d17")
#let muted = rgb("#5c5144")
#let gold = rgb("#a9843f")
#let paper = rgb("#fbf6ea")
#let shade = rgb("#f0e6cf")
#let cream = rgb("#f6e9c6")

#let body-font = ("EB Garamond", "Libertinus Serif", "DejaVu Sans Mono")
#let display(size, fill: accent, weight: 700, tracking: 0.02em, body) = text(
  font: ("Cinzel", ..body-font),
  size: size,
  fill: fill,
  weight: weight,
  tracking: tracking,
  body,
)

#let emoji = regex("(\\p{Emoji_Presentation}|\\p{Extended_Pictographic}\u{fe0f})[\u{fe0f}\u{200d}]* ?")

// A string as text, with its straight quotes curled, and without emoji, which no font here can draw.
#let words(string) = {
  let string = string.replace(emoji, "")
  let join(parts, double) = parts.join(smartquote(double: double))
  join(string.split("\"").map(part => [#join(part.split("'").map(piece => [#piece]), false)]), true)
}

#let diamond(size, fill: gold) = box(polygon(
  fill: fill,
  (size / 2, 0pt),
  (size, size / 2),
  (size / 2, size),
  (0pt, size / 2),
))

#let ornament(width, fill: gold) = box(width: width, grid(
  columns: (1fr, auto, auto, auto, 1fr),
  column-gutter: 3pt,
  align: horizon,
  line(length: 100%, stroke: 0.5pt + fill),
  diamond(3.5pt, fill: fill),
  diamond(7pt, fill: fill),
  diamond(3.5pt, fill: fill),
  line(length: 100%, stroke: 0.5pt + fill),
))

// A rule that thins to a point.
#let taper(fill: accent) = block(
  spacing: 5pt,
  polygon(fill: fill, (0pt, 0pt), (100%, 0.8pt), (0pt, 1.6pt)),
)
