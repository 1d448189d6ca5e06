// Opening, adding and dragging places and labels. toolbox.js says what a tool is.

import { sameHex } from "../map/grid.js";
import { newId } from "./outbox.js";

export function recordTools({ session, form, overlay, panel }) {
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
      panel.open({ table, id });
      panel.focusName();
    },
    cancel: () => overlay.sketch(),
    keepsPanel: true,
  });

  return {
    select: { pick: (hex) => openNext(within(hex, ["place", "label"])), keepsPanel: true },
    place: tool("place", () => ({ kind: "village", secret: form.secret.checked })),
    label: { ...tool("label", () => ({ name: "New label" })), showsLabels: true },
  };
}
