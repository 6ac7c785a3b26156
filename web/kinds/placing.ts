// Which option is in which slot, and which slot is open for the next.

export const EMPTY = -1;

export interface Placing {
  placed: number[];
  open: number;
}

export function unplaced(slots: number): Placing {
  return { placed: Array(slots).fill(EMPTY), open: 0 };
}

export function reopen({ placed }: Placing, slot: number): Placing {
  return { placed: placed.map((option, index) => (index === slot ? EMPTY : option)), open: slot };
}

export function press(state: Placing, option: number): Placing {
  if (state.placed.includes(option)) return reopen(state, state.placed.indexOf(option));
  const placed = state.placed.map((each, index) => (index === state.open ? option : each));
  const onward = placed.indexOf(EMPTY, state.open);
  return { placed, open: onward < 0 ? placed.indexOf(EMPTY) : onward };
}
