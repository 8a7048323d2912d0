try {
  const data = await loadData();
  history.scrollRestoration = "manual"; // the browser would scroll before the view is there
  history.replaceState(null, "");
  showGate(data);
  showOverview(data);
  showHeatMap(data);
  followAddress(data);
  addEventListener("popstate", () => followAddress(data));
  addEventListener("click", (event) => onClick(data, event));
  addEventListener("keydown", onKey);
  byId("about").addEventListener("input", (event) => onRuleSearch(data, event));
} catch (error) {
  fill("headline", `This report cannot be shown: ${error.message}`);
  throw error;
}
