// A hex's number, shown and read as `Numbering` in planner/core/hexes.py has it.

const PAIR = /^[([]?\s*(-?\d{1,7})(?:\s*[,.;]\s*|\s+)(-?\d{1,7})\s*[)\]]?$/;

const isLettered = (numbering) => /^[A-Z]/.test(numbering);
const isDoubled = (numbering) => numbering.startsWith("A");
const padded = (number) => String(number).padStart(2, "0");
const lettersOf = (number) =>
  number ? lettersOf(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26)) : "";

/** From a hex to its lettered line and its place along that, or back. */
const turned = (numbering, [first, second]) => (numbering.endsWith("-r") ? [second, first] : [first, second]);

function lead(numbering, line) {
  const shift = numbering.includes("odd") ? -1 : 1;
  return Number(numbering.slice(1, 3)) - 2 + (line % 2 ? 0 : shift);
}

/** A hex that the style cannot show is shown in one that can. */
export function labelOf(numbering, hex) {
  const [line, along] = turned(numbering, hex);
  if (isLettered(numbering) && line > 0) {
    return lettersOf(line) + (isDoubled(numbering) ? padded(2 * along + lead(numbering, line)) : along);
  }
  if (!["1207", "12.07"].includes(numbering)) return hex.join(",");
  const isRunTogether = numbering === "1207" && hex.every((number) => number >= 0 && number < 100);
  return hex.map(padded).join(isRunTogether ? "" : ".");
}

/** The hex that was typed, or null. */
export function parseHex(numbering, typed) {
  const text = typed.trim().toUpperCase();
  const lettered = isLettered(numbering) && text.match(/^([A-Z]{1,5})(-?\d{1,7})$/);
  if (!lettered) return (text.match(PAIR) ?? text.match(/^(\d\d)(\d\d)$/))?.slice(1).map(Number) ?? null;
  const line = [...lettered[1]].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  const along = isDoubled(numbering) ? (lettered[2] - lead(numbering, line)) / 2 : Number(lettered[2]);
  return Number.isInteger(along) ? turned(numbering, [line, along]) : null;
}

/** The numbering of this style for a map of that layout. */
export function fitted(numbering, layout) {
  const [style] = numbering.split(" ");
  return isDoubled(style) && layout !== "even-q" ? `${style} ${layout}` : style;
}
