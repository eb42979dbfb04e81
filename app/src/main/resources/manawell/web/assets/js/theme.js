// Loaded before the first paint, so that a chosen theme never flashes the other one.
{
  const root = document.documentElement;
  let remembered = {};
  try {
    remembered = localStorage ?? {};
  } catch {
    // A browser that forbids storing keeps the choice for this page only.
  }
  if (remembered.theme) root.dataset.theme = remembered.theme;

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-switch-theme]")) return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    remembered.theme = root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  });
}
