version: 1
name: Santryl
eras:
  - { code: BL, name: Before the Lean, countsDown: true }
  - { code: YL, name: Years of the Lean }
