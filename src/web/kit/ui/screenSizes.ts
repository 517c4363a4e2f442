const narrow = "(max-width: 640px)";
const wide = "(min-width: 641px)";
const short = "(max-height: 520px)";
const tall = "(min-height: 521px)";

/**
 * The media queries that layouts share. A style sheet writes `@media (--phone)`, and the build
 * puts the query in its place. `phone` is a list of two queries, so it cannot be joined by `and`.
 */
export const SCREEN_SIZES = {
  narrow,
  wide,
  short,
  tall,
  phone: `${narrow}, ${short}`,
  "phone-sideways": `(orientation: landscape) and ${short}`,
  desktop: `(orientation: landscape) and ${tall}`,
};
