// A link to a folded part, or to something in one, opens it.

function unfold() {
  const target = document.getElementById(location.hash.slice(1));
  const fold = target?.closest("details");
  if (!fold || fold.open) return;
  fold.open = true;
  target.scrollIntoView();
}

unfold();
addEventListener("hashchange", unfold);
