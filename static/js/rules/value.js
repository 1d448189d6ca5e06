// One value of the rules, and its field. `seen` is what the server last said that it is.

export class Value {
  static #all = new WeakMap();

  static around(target) {
    const element = target.closest(".value");
    if (element && !Value.#all.has(element)) Value.#all.set(element, new Value(element));
    return Value.#all.get(element);
  }

  constructor(element) {
    this.element = element;
    this.field = element.querySelector("input, select");
    this.seen = element.dataset.seen;
  }

  get text() {
    return this.field.type === "checkbox" ? (this.field.checked ? "yes" : "no") : this.field.value;
  }

  set text(text) {
    if (this.field.type === "checkbox") this.field.checked = text === "yes";
    else if (this.field.options && ![...this.field.options].some(({ value }) => value === text)) this.field.add(new Option(text, text, false, true));
    else this.field.value = text;
  }

  get isUnsaved() {
    return this.text !== this.seen;
  }

  /** What is being typed keeps its old `seen`, so that its save is told of the other change. */
  catchUp(stored) {
    if (this.isUnsaved || stored === this.seen) return;
    this.text = this.seen = stored;
    this.show(false);
  }

  show(isRefused) {
    const { original = this.seen } = this.element.dataset;
    this.element.classList.toggle("changed", this.seen !== original);
    this.field.setAttribute("aria-invalid", isRefused);
  }
}
