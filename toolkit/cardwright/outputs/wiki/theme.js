// Ends every page, with its lines joined. It stops Material from asking the repository's host for stars and forks,
// and gives Material's search dialog the name that screen readers need.
document.querySelectorAll("[data-md-component=source]").forEach((link) => delete link.dataset.mdComponent);
document.querySelector(".md-search[role=dialog]")?.setAttribute("aria-label", "Search");
