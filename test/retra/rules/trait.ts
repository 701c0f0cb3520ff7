/** A trait as the rulebook writes it: `trait("10/4")`. */
export function trait(text) {
  const [rating, limit] = text.split("/").map(Number);
  return Object.freeze({ rating, limit });
}
