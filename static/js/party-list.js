// Narrows a long list of parties to those that mention what is typed.

const search = document.getElementById("party-search");

function narrow() {
  const sought = search.value.trim().toLowerCase();
  const rows = [...document.querySelectorAll(".party-list > li")];
  for (const row of rows) row.hidden = !row.querySelector("[data-about]").textContent.toLowerCase().includes(sought);
  document.getElementById("no-match").hidden = rows.some((row) => !row.hidden);
}

search?.addEventListener("input", narrow);
if (search) document.getElementById("party-list").addEventListener("htmx:load", narrow);
