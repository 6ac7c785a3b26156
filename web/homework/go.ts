// One pupil's go at the questions, and the text in which it is kept.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { base64 } from "rfc4648";

export interface Go {
  homework: string;
  name: string;
  /** The same for all of a pupil's goes here. It also decides their order of questions. */
  sender: string;
  attempt: number;
  /** Each response's own text. In practice it is the first that counts. */
  responses: (string | null)[];
  scores: number[];
  /** Questions that were missed in practice, and are still to come back. */
  owed: number[];
  /** When every question had its answer, in seconds since 1970. */
  finished: number;
  /** The codes of earlier goes. */
  earlier: string[];
  /** How many answers a learning platform has been told of. */
  reported: number;
  /** Some responses were too long to keep, and only their scores are left. */
  isTrimmed?: boolean;
  /** Makes each saving differ from the last. */
  savedAt?: number;
}

export function newGo(homework: string, name: string, size: number): Go {
  const sender = (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0).toString(36);
  const [responses, scores] = [Array(size).fill(null), Array(size).fill(0)];
  return {
    homework,
    name,
    sender,
    attempt: 1,
    responses,
    scores,
    owed: [],
    finished: 0,
    earlier: [],
    reported: 0,
  };
}

export const total = ({ scores }: Go) => scores.reduce((sum, score) => sum + score, 0);

export function answered(go: Go, index: number, response: string | null, score: number): Go {
  const set = <T>(list: T[], value: T) => list.map((each, at) => (at === index ? value : each));
  return { ...go, responses: set(go.responses, response), scores: set(go.scores, score) };
}

export function finished(go: Go): Go {
  const responses = go.responses.map((each) => each ?? "");
  return { ...go, responses, finished: go.finished || Math.floor(Date.now() / 1000) };
}

export function nextInPractice(go: Go): number | undefined {
  return go.finished ? go.owed[0] : go.responses.indexOf(null);
}

/** A miss goes to the back of the queue, and the first answer keeps the mark. */
export function practised(go: Go, index: number, response: string, score: number): Go {
  const owed = [...go.owed.filter((each) => each !== index), ...(score < 1 ? [index] : [])];
  const next = { ...(go.finished ? go : answered(go, index, response, score)), owed };
  return next.responses.includes(null) ? next : finished(next);
}

/** Returns the numbers below `size`, always in the same order for one seed. */
export function shuffled(size: number, seed: string): number[] {
  let state = [...seed].reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619),
    2166136261,
  );
  const order: number[] = [];
  for (let count = 0; count < size; count++) {
    state = Math.imul(state ^ (state >>> 15), 2246822519) + 3266489917;
    order.splice(Math.floor(((state >>> 0) / 2 ** 32) * (count + 1)), 0, count);
  }
  return order;
}

/** To fit in `most` characters, it gives up its longest responses, and keeps their scores. */
export function packed(go: Go, most = Infinity): string {
  const text = base64.stringify(deflateSync(strToU8(JSON.stringify(go))));
  const longest = Math.max(...go.responses.map((each) => each?.length ?? 0));
  if (text.length <= most || !longest) return text;
  const responses = go.responses.map((each) => (each && each.length > longest / 2 ? "" : each));
  return packed({ ...go, responses, isTrimmed: true }, most);
}

/** Returns null for anything but a go at this homework. */
export function unpacked(text: string | null | undefined, homework: string): Go | null {
  try {
    const go: Go = JSON.parse(strFromU8(inflateSync(base64.parse(text ?? ""))));
    return go.homework === homework ? go : null;
  } catch {
    return null;
  }
}
