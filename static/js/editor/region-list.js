// The list of regions to paint with, and the naming and deleting of the chosen one.

import { element } from "../map/dom.js";
import { newId } from "./outbox.js";
import { regionColour } from "./regions.js";
import { byId, say } from "./status.js";

const alike = (one, other) => one.toLowerCase() === other.toLowerCase();

export class RegionList {
  #session;
  #field = byId("region-name");
  #id = null;
  #shown = null;
  /** The field holds a name that is not saved. */
  #isTyped = false;

  constructor(session) {
    this.#session = session;
    byId("regions").addEventListener("change", ({ target }) => this.#choose(target.value));
    byId("add-region").addEventListener("click", () => this.#add());
    byId("delete-region").addEventListener("click", () => {
      session.do({ do: "delete-region", id: this.#id });
      this.#choose(null);
      byId("add-region").focus();
    });
    this.#field.addEventListener("input", () => (this.#isTyped = true));
    this.#field.addEventListener("change", () => this.save());
    addEventListener("pagehide", () => this.save());
    session.on("edited", () => this.#show());
    this.#show();
  }

  get chosen() {
    return this.#session.copy.regions.find(this.#id);
  }

  get #all() {
    return this.#session.copy.regions.list;
  }

  #choose(id) {
    [this.#id, this.#isTyped] = [id, false];
    this.#show();
  }

  #isTaken(name, by = this.#all) {
    return by.some((region) => alike(region.name, name));
  }

  #add() {
    let number = this.#all.length + 1;
    while (this.#isTaken(`Region ${number}`)) number++;
    const id = newId();
    this.#session.do({ do: "add-region", id, name: `Region ${number}` });
    this.#choose(id);
    this.#field.focus();
    this.#field.select();
  }

  save() {
    if (!this.#isTyped) return;
    const name = this.#field.value.trim().replace(/\s+/g, " ");
    const { chosen } = this;
    if (!chosen) return this.#refuse("Someone has deleted this region. The history can bring it back.");
    if (!name) return this.#refuse("The name cannot be empty.");
    const others = this.#all.filter((region) => region !== chosen);
    if (this.#isTaken(name, others)) return this.#refuse(`There is already a region called “${name}”.`);
    this.#isTyped = false;
    if (name !== chosen.name) this.#session.do({ do: "rename-region", id: chosen.id, name });
    this.#show();
  }

  #refuse(words) {
    byId("region-refusal").hidden = !words;
    say(byId("region-refusal"), words);
  }

  #show() {
    const wanted = JSON.stringify(this.#all);
    if (wanted !== this.#shown) this.#showChoices();
    this.#shown = wanted;
    if (!this.#isTyped) {
      if (!this.chosen) this.#id = this.#all.at(-1)?.id;
      const name = this.chosen?.name ?? "";
      // Setting it anew would drop the selection that a new region's name is typed over.
      if (this.#field.value !== name) this.#field.value = name;
      this.#refuse("");
    }
    for (const input of byId("regions").querySelectorAll("input")) input.checked = input.value === this.#id;
    byId("no-regions").hidden = this.#all.length > 0;
    byId("regions").hidden = !this.#all.length;
    byId("chosen-region").hidden = !this.chosen && !this.#isTyped;
  }

  /** A choice that stays keeps its node, since the click that chooses it may be what has just saved a name. */
  #showChoices() {
    const list = byId("regions");
    const labels = new Map([...list.children].map((label) => [label.firstChild.value, label]));
    for (const [id, label] of labels) if (!this.#session.copy.regions.find(id)) label.remove();
    for (const { id, name, code } of this.#all) {
      const input = element("input", { type: "radio", name: "region", value: id });
      const label = labels.get(id) ?? list.appendChild(element("label", {}, input, element("i"), element("span")));
      label.querySelector("i").style.background = regionColour(code);
      say(label.lastChild, name);
    }
  }
}
