// Makes what is shown match fresh markup without replacing any control, so focus, caret and typing all survive.

const SET_IN_THE_BROWSER = ["placeholder", "aria-invalid", "open"];
const CHOICES = ["selected", "checked"];

const keyOf = (element) => `${element.tagName} ${element.id || (element.tagName === "OPTION" ? element.value : "")}`;
const hasText = (element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

/**
 * An element that `mustStay` is left in place even if the fresh markup lacks it, and one that `isInUse` is left as it is.
 * Nothing is ever reordered. Boxes and lists keep their choices, unless it `setsChoices`.
 */
export function patch(shown, fresh, mustStay, isInUse = () => false, setsChoices = false) {
  if (isInUse(shown) || shown.isEqualNode(fresh)) return;
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    const isKept = SET_IN_THE_BROWSER.includes(name) || (CHOICES.includes(name) && !setsChoices);
    if (isKept || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
  if (hasText(shown) || hasText(fresh)) {
    if (shown.innerHTML !== fresh.innerHTML) shown.replaceChildren(...fresh.childNodes);
    return;
  }

  const unmatched = [...shown.children];
  let previous = null;
  for (const child of [...fresh.children]) {
    const index = unmatched.findIndex((old) => keyOf(old) === keyOf(child));
    const match = index < 0 ? null : unmatched.splice(index, 1)[0];
    if (match) patch(match, child, mustStay, isInUse, setsChoices);
    else if (previous) previous.after(child);
    else shown.prepend(child);
    previous = match ?? child;
  }
  for (const old of unmatched) if (!mustStay(old)) old.remove();
}
