// Draws MathML with Typst's own maths, so that no text from a note is ever run as Typst.

#let invisible = regex("[\u{2061}-\u{2064}]")

#let token(node) = {
  let written = node.children.join(default: "").replace(invisible, "")
  if written == "" { return [] }
  if written.clusters().len() > 1 { return math.op(written) }
  let sign = [#symbol(written)]
  if node.attributes.at("mathvariant", default: "") == "normal" { math.upright(sign) } else { sign }
}

#let draw(node) = {
  if type(node) == str { return text(node) }
  if node.name in ("mi", "mo") and node.children.all(child => type(child) == str) { return token(node) }
  if node.name == "mtable" { return math.mat(delim: none, ..node.children.map(row => row.children.map(draw))) }

  let parts = node.children.map(draw)
  let (a, b, c) = range(3).map(index => parts.at(index, default: []))
  let row = parts.join(default: [])
  let has-bar = not node.attributes.at("linethickness", default: "").starts-with("0")
  let is-fence(child) = type(child) != str and child.attributes.at("stretchy", default: "") == "true"
  (
    mfrac: if has-bar { math.frac(a, b) } else { math.vec(delim: none, a, b) },
    msup: math.attach(math.scripts(a), t: b),
    msub: math.attach(math.scripts(a), b: b),
    msubsup: math.attach(math.scripts(a), b: b, t: c),
    mover: math.attach(math.limits(a), t: b),
    munder: math.attach(math.limits(a), b: b),
    munderover: math.attach(math.limits(a), b: b, t: c),
    msqrt: math.sqrt(row),
    mroot: math.root(b, a),
    mspace: h(0.17em),
    mphantom: hide(row),
  ).at(node.name, default: if node.children.any(is-fence) { math.lr(row) } else { row })
}

#let maths(node) = {
  let equation = math.equation(block: node.isDisplay, node.elements.map(draw).join(default: []))
  if node.isDisplay { box(width: 100%, inset: (y: 0.5em), equation) } else { equation }
}
