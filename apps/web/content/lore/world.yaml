version: 1
name: Santryl
description: A country that five giants lifted out of the sea, and the nations and gods that live on its tilt.
eras:
  - { code: BL, name: Before the Lean, countsDown: true }
  - { code: YL, name: Years of the Lean }
