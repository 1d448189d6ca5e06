// Ways, rivers and barriers: laying, reversing and erasing them. toolbox.js says what a tool is.

import { WAYS } from "../map/drawing.js";
import { SIDES, sameHex } from "../map/grid.js";
import { ask } from "../requests.js";
import { linksOf, nearestSide, sideTowards, straightLine, stretchOfRiver } from "./geometry.js";
import { newId } from "./outbox.js";
import { byId } from "./status.js";

export function linkTools({ map, session, form, overlay, hint, page }) {
  let start = null;
  let offer = null;

  function cancel() {
    start = offer = null;
    byId("offer").hidden = true;
    overlay.sketch();
    hint();
  }

  function begin(hex, words) {
    cancel();
    overlay.sketch([(start = hex)]);
    hint(words);
  }

  /** The hexes that a drag went through. Going back along it takes it back. */
  function pathOf(stroke) {
    const path = [stroke[0]];
    for (const hex of linksOf(stroke).flatMap((link) => straightLine(map.grid, ...link).slice(1))) {
      if (sameHex(hex, path.at(-2))) path.pop();
      else path.push(hex);
    }
    return path;
  }

  const dragged = (use) => ({
    brush: () => 0,
    drag: (stroke) => stroke.length > 1 && overlay.sketch(pathOf(stroke)),
    drop(stroke) {
      cancel();
      if (pathOf(stroke).length > 1) use(pathOf(stroke));
    },
    cancel,
  });

  async function suggest(kind, from, to, use) {
    const asked = (offer = { to });
    hint("Finding a line…");
    const found = await ask(`${page.suggestUrl}?${new URLSearchParams({ kind, from, to })}`)
      .then((response) => response.json())
      .catch((error) => ({ hexes: straightLine(map.grid, from, to), why: error.message }));
    if (offer !== asked) return;
    offer.accept = () => (cancel(), use(found.hexes));
    overlay.sketch(found.hexes);
    hint(found.why ? `${found.why} Accept a straight line instead?` : "Accept this line, or pick another end");
    byId("offer").hidden = false;
  }

  const laid = (kind, use) => ({
    ...dragged(use),
    pick(hex) {
      if (!start) return begin(hex, "Now pick the other end");
      if (sameHex(hex, offer?.to)) return offer.accept?.();
      if (sameHex(hex, start)) return cancel();
      if (sideTowards(map.grid, start, hex) === undefined) return suggest(kind(), start, hex, use);
      use([start, hex]);
      cancel();
    },
  });

  /** A click means the nearest of `sidesOf(hex)`. The keyboard has no point, and picks the hexes on both sides. */
  const onSide = (sidesOf, use, missing) => (hex, point) => {
    const [from, sides] = [start, sidesOf(hex)];
    cancel();
    if (!point && from && sideTowards(map.grid, from, hex) !== undefined) use([from, hex]);
    else if (!sides.length) hint(missing);
    else if (point) use([hex, map.grid.neighbour(hex, nearestSide(map.grid, hex, point, sides))]);
    else begin(hex, "Now pick the hex on the other side");
  };

  const lay = (kind, hexes) => session.do({ do: "lay", kind, hexes, ...(form.secret.checked && { secret_id: newId() }) });
  const flow = (hexes) => session.do({ do: "flow", hexes });
  const riverSides = (hex) => [...session.copy.drawing.outflows(hex), ...session.copy.drawing.inflows(hex)];

  function isOpen(hex, side) {
    const { grid, ways, barriers } = session.copy.drawing;
    if (form.what.value === "river") return riverSides(hex).includes(side);
    return (form.what.value === "way" ? ways : barriers)[6 * grid.index(hex) + side];
  }

  function secretGroundAt(picked) {
    const wanted = new Set(picked.map(String));
    return session.copy.records.secret.filter(
      ({ kind, hexes }) => kind === "ground" && hexes.some((hex) => wanted.has(String(hex))),
    );
  }

  function secretsOn(links) {
    const wanted = new Set(links.flatMap(([from, to]) => [`${from} ${to}`, `${to} ${from}`]));
    return session.copy.records.secret.filter(
      ({ kind, hexes }) =>
        kind !== "ground" &&
        form.what.value === (WAYS.includes(kind) ? "way" : "barrier") &&
        linksOf(hexes).some((link) => wanted.has(link.join(" "))),
    );
  }

  function liftSecrecy(hexes) {
    const patches = secretGroundAt(hexes);
    hint(patches.length ? undefined : "That ground is not secret");
    for (const { id } of patches) session.do({ do: "delete", table: "secret", id });
  }

  function unlink(hexes) {
    if (form.what.value === "ground") return liftSecrecy(hexes);
    const links = linksOf(hexes);
    for (const { id } of secretsOn(links)) session.do({ do: "delete", table: "secret", id });
    if (links.some(([from, to]) => isOpen(from, sideTowards(map.grid, from, to))))
      session.do({ do: "erase", what: form.what.value, hexes });
  }

  const linkedSides = (hex) =>
    SIDES.filter((side) => isOpen(hex, side) || secretsOn([[hex, map.grid.neighbour(hex, side)]]).length);

  const pickLink = onSide(linkedSides, unlink, "That hex has none to erase");

  byId("accept").addEventListener("click", () => offer?.accept?.());
  byId("decline").addEventListener("click", cancel);

  return {
    way: laid(() => form.way.value, (hexes) => lay(form.way.value, hexes)),
    river: { ...laid(() => "river", flow), showsFlow: true },
    reverse: {
      showsFlow: true,
      pick(hex, point = map.grid.point(hex)) {
        const side = nearestSide(map.grid, hex, point, riverSides(hex));
        hint(side === undefined ? "No river flows there" : undefined);
        if (side !== undefined) flow(stretchOfRiver(session.copy.drawing, hex, side).reverse());
      },
    },
    barrier: {
      pick: onSide(() => SIDES, (hexes) => lay(form.barrier.value, hexes)),
      hover: (hex, point) => start || (hex ? overlay.sketchSide(hex, nearestSide(map.grid, hex, point)) : overlay.sketch()),
      cancel,
    },
    unlink: {
      ...dragged(unlink),
      pick: (hex, point) => (form.what.value === "ground" ? liftSecrecy([hex]) : pickLink(hex, point)),
    },
  };
}
