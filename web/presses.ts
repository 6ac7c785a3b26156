// A button that has just appeared ignores the press that was meant for the one before it.

const GUARD_MS = 600;
const CONTROLS = "button:enabled, label, summary";

interface Seen {
  control: Element;
  name: string;
  box: DOMRect;
}

/** A zone's plaque is the same button whatever its figures say. */
const nameOf = (control: Element): string => control.getAttribute("data-zone") ?? control.textContent ?? "";

/** Leaves an unseen patch where each button was, to take the presses that are still on their way. */
function leaveGhosts(parent: Element, gone: Seen[]): void {
  if (!gone.length) return;
  const layer = Object.assign(document.createElement("div"), { className: "gq-ghosts" });
  layer.onmousedown = (event) => event.preventDefault(); // the focus stays where it is
  parent.append(layer);
  // Inside a JupyterLab panel, what is fixed starts at the panel's corner and not the window's.
  const origin = layer.getBoundingClientRect();
  for (const { box } of gone) {
    const corner = `left:${box.x - origin.x}px;top:${box.y - origin.y}px`;
    const ghost = layer.appendChild(document.createElement("div"));
    ghost.style.cssText = `position:absolute;${corner};width:${box.width}px;height:${box.height}px`;
  }
  setTimeout(() => layer.remove(), GUARD_MS);
}

/** Returns a function through which every redraw of `root` must go. */
export function guardPresses(root: HTMLElement): (redraw: () => void) => void {
  let focused: { control: Element | null; until: number } = { control: null, until: 0 };
  let clicked: Element | null = null;

  function ignoreIfStray(event: MouseEvent): void {
    const control = (event.target as Element).closest(CONTROLS);
    const isByKey = event.isTrusted && event.detail === 0;
    const isEarly = isByKey && control === focused.control && performance.now() < focused.until;
    const isSecondHalf = event.detail > 1 && control !== clicked;
    if (control && (isEarly || isSecondHalf)) {
      event.preventDefault();
      event.stopPropagation();
    } else clicked = control;
  }
  root.addEventListener("click", ignoreIfStray, true);

  const uppermost = () => root.querySelector("dialog[open]") ?? root;
  return (redraw) => {
    const before: Seen[] = [...uppermost().querySelectorAll(CONTROLS)].map((control) => ({
      control,
      name: nameOf(control),
      box: control.getBoundingClientRect(),
    }));
    const hadFocus = document.activeElement;
    redraw();
    const gone = before.filter(({ control, name }) => !control.isConnected || nameOf(control) !== name);
    leaveGhosts(uppermost(), gone);
    const control = document.activeElement;
    if (before.length && (control !== hadFocus || gone.some((each) => each.control === control))) {
      focused = { control, until: performance.now() + GUARD_MS };
    }
  };
}
