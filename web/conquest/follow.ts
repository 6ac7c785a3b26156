// On a narrow screen the map is wider than its frame, which then follows the play.

/** Returns a ref that centres a zone, once for each `moment`, so that a player can still look around. */
export function following(moment: string): (zone: HTMLElement | null) => void {
  return (zone) =>
    void requestAnimationFrame(() => {
      const frame = zone?.closest<HTMLElement>("[data-narrow] .gq-scene");
      if (!zone || !frame || frame.dataset.followed === moment) return;
      const [ours, whole] = [zone.getBoundingClientRect(), frame.getBoundingClientRect()];
      if (!ours.width) return;
      frame.dataset.followed = moment;
      frame.scrollLeft += ours.left + ours.width / 2 - (whole.left + whole.width / 2);
    });
}
