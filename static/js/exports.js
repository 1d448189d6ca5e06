document.querySelector("[data-print]")?.addEventListener("click", () => print());
document.querySelector("[data-leads-to]")?.addEventListener("change", ({ target }) => location.replace(target.dataset.leadsTo));
