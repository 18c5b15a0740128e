// A book, from the data that src/node/book/manuscript.ts writes.
#import "chapter.typ": chapter
#import "matter.typ": *
#import "styles.typ": book-styles

// With no date, the same sources give the same bytes.
#set document(title: data.title, description: data.at("subtitle", default: none), date: none)
#show: book-styles

#cover()
#contents()
#for part in data.parts {
  if part.kind == "chapter" { chapter(part, data.fits.at(part.number - 1)) }
  if part.kind == "map" { map-page(part) }
  if part.kind == "index" { index-page(part) }
}

#context for part in data.parts {
  for entry in part.at("entries", default: (part,)) [
    #metadata((entry.anchor, locate(label(entry.anchor)).page()))<entry-page>
  ]
}
