// One chapter alone, for copyFit.ts to measure.
#import "chapter.typ": chapter
#import "styles.typ": book-styles
#import "theme.typ": data

#show: book-styles
// The rest of the book is not here to link to.
#chapter((..data.chapter, destinations: (:)), data.fit)
