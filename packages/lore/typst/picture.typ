// One picture alone, to learn whether Typst can read it.
#image(json(bytes(sys.inputs.data)).file, width: 1cm)
