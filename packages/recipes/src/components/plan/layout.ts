/** Where the seven days stand side by side. Elsewhere, and on paper, each is a row. */
export const DAYS_ACROSS = '@media screen and (min-width: 1240px)';
