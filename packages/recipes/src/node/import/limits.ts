const MB = 1_000_000;

/** In bytes. */
export const LIMITS = {
  text: 50 * MB,
  page: 10 * MB,
  photo: 25 * MB,
  archive: 500 * MB,
  unpacked: 1000 * MB,
};

export const tooLarge = (limit: number): Error => new Error(`It is over the limit of ${limit / MB} MB.`);
