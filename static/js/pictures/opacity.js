/** The slider, if the page has one, that says how much the terrain covers the picture beneath it. */
export function listenForOpacity(map) {
  const slider = document.getElementById("terrain-opacity");
  const follow = () => (map.terrainOpacity = slider?.valueAsNumber ?? 1);
  slider?.addEventListener("input", follow);
  follow();
}
