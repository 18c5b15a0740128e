/** A place laid on a gingham cloth. */
export const EMPTY_PLATE = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600">
  <pattern id="cloth" width="100" height="100" x="25" y="25" patternUnits="userSpaceOnUse">
    <path d="M0 0h100v100H0z" fill="#fffaf0"/>
    <g fill="#b5532c" opacity=".2"><path d="M0 0h50v100H0z"/><path d="M0 0h100v50H0z"/></g>
  </pattern>
  <path d="M0 0h800v600H0z" fill="url(#cloth)"/>
  <circle cx="406" cy="312" r="212" fill="#4a2410" opacity=".18"/>
  <circle cx="400" cy="300" r="210" fill="#fffdf8"/>
  <circle cx="400" cy="300" r="190" fill="none" stroke="#8a3414" stroke-width="6"/>
  <circle cx="400" cy="300" r="140" fill="#f3eee3"/>
  <g fill="none" stroke="#6f675d" stroke-linecap="round">
    <path d="M100 130v70a25 25 0 0 0 50 0v-70m-25 0v90" stroke-width="10"/>
    <path d="M125 230v240M664 300v170" stroke-width="20"/>
  </g>
  <path d="M654 122c34 20 44 110 36 190h-36z" fill="#6f675d"/>
</svg>`;
