// Opening, adding and dragging places and labels. toolbox.js says what a tool is.

import { sameHex } from "../map/grid.js";
import { newId } from "./outbox.js";

export function recordTools({ map, session, form, overlay, panel }) {
  let added = null;
  const within = (hex, tables) =>
    tables.flatMap((table) =>
      session.copy.records[table].filter((record) => sameHex(record.hex, hex)).map(({ id }) => ({ table, id })),
    );
  const openOne = (found) => found.findIndex(({ id }) => id === panel.id);
  /** Where a hex holds several, each pick opens the next. */
  const openNext = (found) => panel.open(found[(openOne(found) + 1) % found.length]);

  const tool = (table, defaults) => ({
    grabs: (hex) => within(hex, [table]).length > 0,
    drag: (stroke) => overlay.sketch([stroke.at(-1)]),
    drop(stroke) {
      const [from, to] = [stroke[0], stroke.at(-1)];
      const found = within(from, [table]);
      const { id } = found[openOne(found)] ?? found[0];
      overlay.sketch();
      if (!sameHex(from, to)) session.do({ do: "amend", table, id, fields: { hex: to }, seen: { hex: from } });
      panel.open({ table, id });
    },
    pick(hex) {
      const [found, id] = [within(hex, [table]), newId()];
      overlay.sketch();
      if (found.length) return openNext(found);
      session.do({ do: "add", table, id, fields: { hex, ...defaults() } });
      added = { table, id, name: session.copy.find(table, id).name };
      panel.open({ table, id });
      panel.focusName();
    },
    cancel: () => overlay.sketch(),
    keepsPanel: true,
  });

  // A click takes the focus to the map. After a double click, or another on what is yet to be named, it goes back.
  map.leaflet.on("click", ({ originalEvent: { detail } }) => {
    const awaitsName = added?.id === panel.id && session.copy.find(added.table, added.id)?.name === added.name;
    if (panel.isOpen && (detail > 1 || awaitsName)) panel.focusName();
  });

  return {
    select: { pick: (hex) => openNext(within(hex, ["place", "label"])), keepsPanel: true },
    place: tool("place", () => ({ kind: "village", secret: form.secret.checked })),
    label: { ...tool("label", () => ({ name: "New label" })), showsLabels: true },
  };
}
