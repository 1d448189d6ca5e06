// A <details class="menu"> closes as a menu does: on Escape, and on a click or the focus going elsewhere.

const openMenus = () => [...document.querySelectorAll("details.menu[open]")];

for (const name of ["click", "focusin"]) {
  document.addEventListener(name, ({ target }) => {
    for (const menu of openMenus()) menu.open = menu.contains(target);
  });
}

document.addEventListener("keydown", ({ key }) => {
  for (const menu of key === "Escape" ? openMenus() : []) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});
