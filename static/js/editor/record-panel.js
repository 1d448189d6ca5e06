// The open place or label. Each field is saved alone, over the value that it was filled with, so that it never undoes
// what someone else has saved meanwhile. What is refused stays in its field.

import { element } from "../map/dom.js";
import { iconName, isBareNote } from "../map/tiles/place-icons.js";
import { showInPanel } from "../screen.js";
import { byId } from "./status.js";

const PAUSE_MS = 3000;

// Enough to show its name and its hex.
const ROOM = 200;

export class RecordPanel {
  id = null;
  #table;
  #map;
  #session;
  #onChange;
  #node = byId("record");
  #fields = [...this.#node.querySelectorAll("[name]")];
  #seen = {};
  #typedIn = new Set();
  /** {typed, refusal}, by record and field. */
  #refused = new Map();
  #timer = 0;
  /** The place whose notes were last asked for. */
  #awaited = null;

  constructor(map, session, onChange) {
    [this.#map, this.#session, this.#onChange] = [map, session, onChange];
    const listen = (type, handler) => this.#node.addEventListener(type, handler);
    listen("input", ({ target }) => {
      this.#typedIn.add(target);
      clearTimeout(this.#timer);
      // Half of a hex's number is another hex.
      if (target.name !== "hex") this.#timer = setTimeout(() => this.save(), PAUSE_MS);
      onChange();
    });
    listen("change", () => this.save());
    listen("focusout", () => setTimeout(() => this.#show()));
    listen("submit", (event) => event.preventDefault());
    listen("keydown", ({ key }) => key === "Escape" && (this.open(), map.leaflet.getContainer().focus()));
    listen("click", ({ target }) => {
      const { kind } = target.closest("[data-kind]")?.dataset ?? {};
      if (kind) this.#enter(byId("record-kind"), kind);
    });
    addEventListener("pagehide", () => this.save());
    byId("close-record").addEventListener("click", () => this.open());
    byId("delete-record").addEventListener("click", () => this.delete());
    session.on("edited", () => this.#show());
    session.on("refused", (outcome) => this.#keepRefused(outcome));
  }

  get isTyping() {
    return this.#typedIn.size > 0;
  }

  get isOpen() {
    return !this.#node.hidden;
  }

  get hasRefusals() {
    return this.#refused.size > 0;
  }

  /** With nothing, it closes. */
  open({ table, id = null } = {}) {
    this.save();
    if (!this.#record) this.#dropRefusals();
    [this.#table, this.id] = [table, id];
    this.#awaited = null;
    const isNotes = this.#record && isBareNote(this.#record);
    byId("record-heading").textContent = table === "label" ? "Label" : isNotes ? "Notes on this hex" : "Place";
    for (const part of this.#node.querySelectorAll("[data-place]")) part.hidden = table === "label";
    this.#show(true);
    if (this.isOpen) showInPanel(this.#node, ROOM);
  }

  focusName() {
    byId("record-name").focus();
    byId("record-name").select();
  }

  delete() {
    if (!this.#record) return;
    this.save();
    this.#dropRefusals();
    this.#session.do({ do: "delete", table: this.#table, id: this.id });
    this.open();
  }

  save() {
    for (const field of this.#typedIn) {
      const { name } = field;
      const typed = field.type === "checkbox" ? field.checked : field.value;
      const value = name === "hex" ? this.#map.grid.parse(typed) : typed;
      const seen = { [name]: this.#seen[name] };
      this.#typedIn.delete(field);
      this.#refused.delete(this.#key(name));
      if (name === "hex" && !(value && this.#map.grid.contains(value))) {
        this.#refused.set(this.#key(name), { typed, refusal: `“${typed}” is not a hex of this map.` });
      } else if (String(value) !== String(seen[name])) {
        this.#seen[name] = value;
        this.#session.do({ do: "amend", table: this.#table, id: this.id, fields: { [name]: value }, seen });
      }
    }
    this.#show();
  }

  get #record() {
    return this.id && this.#session.copy.find(this.#table, this.id);
  }

  /** Someone is about to type there, so a late reply must not take the field away. */
  get #hasCaret() {
    return Boolean(this.id) && this.#fields.some((field) => field === document.activeElement && field.type !== "checkbox");
  }

  #key(name, id = this.id) {
    return `${id} ${name}`;
  }

  #dropRefusals() {
    for (const { name } of this.#fields) this.#refused.delete(this.#key(name));
  }

  #enter(field, value) {
    if (this.#record) this.#seen[field.name] = this.#record[field.name];
    field.value = value;
    this.#typedIn.add(field);
    this.save();
  }

  /** Over whatever is stored, which the working copy may not have yet. */
  #insist({ name, value }) {
    this.#refused.delete(this.#key(name));
    this.#session.do({ do: "amend", table: this.#table, id: this.id, fields: { [name]: value } });
  }

  /** Only text is worth keeping: a tick or a drag is quickly made again. */
  #keepRefused({ action, refusal }) {
    const [name, typed] = Object.entries(action.fields ?? {})[0] ?? [];
    if (action.do !== "amend" || typeof typed !== "string") return;
    this.#refused.set(this.#key(name, action.id), { typed, refusal, canInsist: true });
    if (this.id === action.id || this.isTyping || this.#hasCaret) this.#show();
    else this.open(action);
  }

  #show(isNew = false) {
    const record = this.#record;
    const hasWords = this.isTyping || this.#fields.some(({ name }) => this.#refused.has(this.#key(name)));
    this.#node.hidden = !record && !hasWords && !this.#hasCaret;
    byId("record-gone").hidden = Boolean(record);
    this.#map.light(record ? [record.hex] : null);
    for (const field of this.#fields) {
      const refused = this.#refused.get(this.#key(field.name));
      const hasFocus = field === document.activeElement && field.type !== "checkbox" && !field.readOnly;
      const value = record?.[field.name];
      const isAwaited = Boolean(record) && this.#table === "place" && value === undefined;
      this.#showRefusal(field, refused);
      if (isAwaited) this.#fetchNotes(record);
      if ((this.#typedIn.has(field) || hasFocus || isAwaited) && !isNew) continue;
      field.readOnly = isAwaited;
      field.placeholder = isAwaited ? "Loading…" : "";
      if (record) this.#seen[field.name] = value;
      if (field.type === "checkbox") field.checked = value;
      else if (refused) field.value = refused.typed;
      else if (record || isNew) field.value = value && field.name === "hex" ? this.#map.label(value) : (value ?? "");
    }
    const icon = iconName(record?.kind ?? "");
    for (const button of byId("kinds").children) button.ariaPressed = button.dataset.kind === icon;
    this.#onChange();
  }

  async #fetchNotes(place) {
    if (this.#awaited === place) return;
    this.#awaited = place;
    try {
      await this.#session.fetchNotes(place);
      this.#show();
    } catch ({ message }) {
      for (const field of this.#fields) if (field.readOnly) field.placeholder = `${message} Open this place again.`;
    }
  }

  #showRefusal(field, refused) {
    const shown = field.parentNode.querySelector(".refusal");
    if (shown?.refused === refused) return;
    shown?.remove();
    if (!refused) return;
    const button = (text, onclick) => Object.assign(element("button", { type: "button" }, text), { onclick });
    const giveUp = () => (this.#refused.delete(this.#key(field.name)), this.#show(true));
    const choices = refused.canInsist
      ? [button("Save mine", () => this.#insist(field)), button("Keep theirs", giveUp)]
      : [button("Put it back", giveUp)];
    const box = element("div", { class: "refusal" }, refused.refusal, element("div", { class: "actions" }, ...choices));
    field.after(Object.assign(box, { refused }));
  }
}
