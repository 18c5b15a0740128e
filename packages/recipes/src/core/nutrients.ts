/** By schema.org's name: what the page calls it, and the other names that files use, as lower-case letters. */
export const NUTRIENTS = {
  calories: ['Calories', /^(?:calories|kcals?|energy)$/],
  fatContent: ['Fat', /^(?:total)?fats?$/],
  saturatedFatContent: ['Saturated fat', /^(?:saturatedfats?|saturates)$/],
  unsaturatedFatContent: ['Unsaturated fat', /^unsaturatedfats?$/],
  transFatContent: ['Trans fat', /^transfats?$/],
  carbohydrateContent: ['Carbohydrate', /^(?:total)?carb(?:ohydrate)?s?$/],
  sugarContent: ['Sugars', /^sugars?$/],
  fiberContent: ['Fibre', /^(?:dietary)?fib(?:re|er)$/],
  proteinContent: ['Protein', /^proteins?$/],
  cholesterolContent: ['Cholesterol', /^cholesterol$/],
  sodiumContent: ['Sodium', /^sodium$/],
} satisfies Record<string, [string, RegExp]>;
