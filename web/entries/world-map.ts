// An unseen control of a WorldMap. The arrows pan the map, and must not also move to another cell.

import { claimKeys } from "../widgets/model.ts";

function render({ el, signal }: { el: HTMLElement; signal: AbortSignal }): void {
  claimKeys(() => el.closest(".leaflet-container"), signal);
}

export default { render };
