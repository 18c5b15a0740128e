/** The accent colours that come with the theme. Each is dark enough for small text on the grey page. */
export const DEFAULT_ACCENTS: Record<string, string> = {
  recipes: '#8a3414',
  magic: '#4a3a94',
  tabletop: '#1b5a4c',
};
