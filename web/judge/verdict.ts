// What the judge says of an answer.

export interface Verdict {
  /** From 0 to 1. */
  score: number;
  message: string;
  /** An ambiguous answer is neither right nor wrong, and may be given again. */
  reason?: "typo" | "renamed" | "ambiguous";
}

export const verdict = (isRight: boolean, message = ""): Verdict => ({ score: Number(isRight), message });
