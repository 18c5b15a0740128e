/** A picture of known size, with smaller or lighter versions for browsers that can use them. */
export interface PictureSource {
  src: string;
  width: number;
  height: number;
  /** Best first. */
  sources?: { type: string; srcSet: string }[];
}
