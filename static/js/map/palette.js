// The colours of everything painted on canvas. A terrain's tones all come from its one colour in the ruleset.

const INK = [52, 40, 28];
const DEEP = [22, 56, 92];
const PAPER = [255, 252, 240];
const NIGHT = [14, 18, 28];
const PARCHMENT = "#e3ddcf";

const parse = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const mix = (from, to, share) => from.map((value, channel) => Math.round(value + (to[channel] - value) * share));
const css = (rgb, alpha = 1) => `rgb(${rgb.join(" ")} / ${alpha})`;

export class Palette {
  #tones = new Map();

  constructor(dark) {
    this.dark = dark;
    const lit = (colour, alpha) => css(this.#lit(parse(colour)), alpha);
    const either = (byDay, byNight) => (dark ? byNight : byDay);
    Object.assign(this, {
      grid: either("rgb(60 48 30 / 0.22)", "rgb(0 0 0 / 0.2)"),
      faintGrid: either("rgb(40 60 80 / 0.1)", "rgb(0 0 0 / 0.1)"),
      fogGrid: either("rgb(60 48 30 / 0.13)", "rgb(255 250 235 / 0.07)"),
      fogEdge: either("rgb(70 56 36 / 0.45)", "rgb(0 0 0 / 0.5)"),
      fogShade: either("rgb(70 56 36 / 0.05)", "rgb(0 0 0 / 0.09)"),
      veil: either("rgb(38 36 58 / 0.52)", "rgb(6 6 16 / 0.56)"),
      veilEdge: either("#fffaea", "#f0dfae"),
      footprint: either("rgb(92 44 22 / 0.62)", "rgb(255 240 210 / 0.62)"),
      void: "rgb(128 128 128 / 0.19)",
      rumour: "#f4c95d",
      rim: either("#6b6256", "#77705f"),
      number: either("rgb(43 38 32 / 0.72)", "rgb(255 250 235 / 0.72)"),
      coast: either("#46606c", "#111c24"),
      shallows: either("rgb(240 252 250 / 0.2)", "rgb(170 215 225 / 0.09)"),
      river: either("#9cc6da", "#5d8fac"),
      farRiver: either("#4f8cb3", "#6a9fc0"),
      riverBank: either("#4a7f9f", "#1d3648"),
      road: either("#f6dfa4", "#d3bf92"),
      roadEdge: either("#5e3d1e", "#241a10"),
      track: either("#5f3d1c", "#ecd9ae"),
      trackEdge: either("rgb(250 242 215 / 0.55)", "rgb(20 16 10 / 0.4)"),
      ferry: either("#1f4f78", "#b5dcf5"),
      anchor: "#1f4f78",
      stone: either("#e6dfd0", "#b3ac9d"),
      ink: either("#33291e", "#14110d"),
      barrier: either("#3d2c20", "#f0e2c8"),
      wall: either("#fffaea", "#eadfc6"),
      roof: either("#b9663f", "#bd7550"),
      secret: either("#6b3fa0", "#d3b5ff"),
      text: either("#2b2218", "#f6efdf"),
      halo: either("rgb(253 249 234 / 0.85)", "rgb(18 17 16 / 0.8)"),
      landText: either("#46331f", "#eadbb8"),
      waterText: either("#24527a", "#b9d9ee"),
      softHalo: either("rgb(253 249 234 / 0.72)", "rgb(18 17 16 / 0.65)"),
      waterHalo: either("rgb(190 220 232 / 0.6)", "rgb(18 30 44 / 0.5)"),
      accents: {
        snow: lit("#ffffff"),
        rock: lit("#aaa7a8"),
        pool: lit("#4f86a3"),
        ember: "#e2622b",
        bloom: lit("#86508e"),
      },
    });
  }

  tones(terrain) {
    if (!this.#tones.has(terrain)) this.#tones.set(terrain, this.#mixTones(terrain));
    return this.#tones.get(terrain);
  }

  #mixTones(terrain) {
    const byDay = parse(terrain.fog ? PARCHMENT : terrain.colour);
    const rgb = terrain.fog && this.dark ? [43, 42, 42] : this.#lit(byDay);
    const ink = terrain.water ? DEEP : INK;
    const line = this.dark && terrain.water ? mix(rgb, PAPER, 0.3) : mix(rgb, this.dark ? [8, 8, 8] : ink, 0.62);
    return {
      rgb,
      ground: css(rgb),
      shore: css(mix(rgb, this.dark ? [170, 215, 225] : [240, 252, 250], this.dark ? 0.25 : 0.49)),
      line: css(line, terrain.water ? 0.55 : 1),
      body: css(this.#lit(mix(byDay, PAPER, 0.36))),
      leaf: css(this.#lit(mix(byDay, [48, 104, 52], 0.4))),
      shade: css(this.#lit(mix(byDay, ink, 0.8)), 0.3),
      ...this.accents,
    };
  }

  #lit(rgb) {
    if (!this.dark) return rgb;
    // Dimming alone turns pale colours to mud, so they are first pushed away from grey.
    const grey = (rgb[0] + rgb[1] + rgb[2]) / 3;
    return mix(mix([grey, grey, grey], rgb, 1.35), NIGHT, 0.49);
  }
}
