// The colours of everything painted on canvas. A terrain's tones all come from its one colour in the ruleset.

import { ART } from "./art.js";

const { tones: TONES, shares: SHARES } = ART;
const NIGHT = [14, 18, 28];

const parse = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const mix = (from, to, share) => from.map((value, channel) => Math.round(value + (to[channel] - value) * share));
const css = (rgb, alpha = 1) => `rgb(${rgb.join(" ")} / ${alpha})`;

export class Palette {
  #tones = new Map();

  constructor(dark) {
    this.dark = dark;
    for (const [name, [byDay, byNight]] of Object.entries(ART.colours)) this[name] = dark ? byNight : byDay;
  }

  tones(terrain) {
    if (!this.#tones.has(terrain)) this.#tones.set(terrain, this.#mixTones(terrain));
    return this.#tones.get(terrain);
  }

  #mixTones(terrain) {
    const byDay = parse(terrain.fog ? this.parchment : terrain.colour);
    const rgb = terrain.fog ? byDay : this.#lit(byDay);
    const ink = terrain.water ? TONES.deep : TONES.ink;
    const line =
      this.dark && terrain.water ? mix(rgb, TONES.paper, 0.3) : mix(rgb, this.dark ? [8, 8, 8] : ink, SHARES.line);
    return {
      rgb,
      ground: css(rgb),
      shore: css(this.dark ? mix(rgb, [170, 215, 225], 0.25) : mix(rgb, TONES.foam, SHARES.shore)),
      line: css(line, terrain.water ? SHARES.waterLine : 1),
      body: css(this.#lit(mix(byDay, TONES.paper, SHARES.body))),
      leaf: css(this.#lit(mix(byDay, TONES.green, SHARES.leaf))),
      shade: css(this.#lit(mix(byDay, ink, SHARES.shade)), SHARES.shadeCover),
    };
  }

  #lit(rgb) {
    if (!this.dark) return rgb;
    // Dimming alone turns pale colours to mud, so they are first pushed away from grey.
    const grey = (rgb[0] + rgb[1] + rgb[2]) / 3;
    return mix(mix([grey, grey, grey], rgb, 1.35), NIGHT, 0.49);
  }
}
