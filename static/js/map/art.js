// The art that exported maps share with this one. `make art` copies it to planner/data/art.json for the server.

import { STROKES } from "./barriers.js";
import { MANNERS } from "./glyphs.js";
import { GLYPHS, UNKNOWN_GLYPH } from "./motifs.js";
import { Palette } from "./palette.js";
import { ICONS, SYNONYMS } from "./place-icons.js";
import { BROKEN_LINES } from "./ways.js";

export const ART = {
  colours: { ...new Palette(false) },
  glyphs: { ...GLYPHS, unknown: UNKNOWN_GLYPH },
  manners: MANNERS,
  icons: ICONS,
  synonyms: SYNONYMS,
  barriers: STROKES,
  brokenLines: BROKEN_LINES,
};
