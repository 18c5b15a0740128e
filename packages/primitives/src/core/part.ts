/** A screen, by its name in the site's list, with its props. It travels as JSON, and is drawn by the host. */
export interface Part {
  screen: string;
  props: object;
}
