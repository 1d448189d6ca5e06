// Narrows a long list of parties to those that mention what is typed.

document.getElementById("party-search")?.addEventListener("input", ({ target }) => {
  const sought = target.value.trim().toLowerCase();
  const rows = [...document.querySelectorAll(".party-list > li")];
  for (const row of rows) row.hidden = !row.querySelector("[data-about]").textContent.toLowerCase().includes(sought);
  document.getElementById("no-match").hidden = rows.some((row) => !row.hidden);
});
