// Keeps a go in a learning platform, and reports on it, by SCORM 1.2.

import type { Worded } from "../protocol.ts";
import { keep, kept } from "../storage.ts";
import { type Go, packed, total, unpacked } from "./go.ts";
import type { Keeper } from "./keeping.ts";

const LONGEST_SUSPEND_DATA = 4096;
const LONGEST_RESPONSE = 255;
const MOST_FRAMES = 10;
const LETTERS = "abcdefghij";

type Api = Record<`LMS${string}`, (...values: string[]) => unknown>;

/** A frame from another site refuses to be looked at, and one above it may still have the API. */
function apiAbove(start: Window | null): Api | undefined {
  for (let [frame, count] = [start, 0]; frame && count < MOST_FRAMES; count++) {
    try {
      if (Reflect.get(frame, "API")?.LMSInitialize) return Reflect.get(frame, "API");
    } catch {}
    frame = frame.parent === frame ? null : frame.parent;
  }
  return undefined;
}

export const findApi = () => apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(window.top?.opener);

/** Returns null if it throws. Some platforms give true, and not "true". */
function call(api: Api, name: string, ...values: string[]): string | null {
  try {
    return String(api[`LMS${name}`]?.(...values) ?? "");
  } catch {
    return null;
  }
}

function inScorm({ question: { mode } }: Worded, response: string): [type: string, response: string] {
  const letters = response.split(" ").map((index) => (response && LETTERS[Number(index)]) || "");
  if (mode === "options" || mode === "several") return ["choice", letters.join()];
  if (mode === "parts")
    return ["matching", letters.flatMap((each, slot) => (each ? `${slot}.${each}` : [])).join()];
  return [mode === "map" ? "performance" : "fill-in", response.slice(0, LONGEST_RESPONSE)];
}

function interaction(worded: Worded, index: number, go: Go): [string, string][] {
  const { question, solution } = worded;
  const [[type, response], score] = [inScorm(worded, go.responses[index] ?? ""), go.scores[index] ?? 0];
  const right =
    solution.place?.point ?? (question.options.length ? solution.right : solution.answers.slice(0, 1));
  const words =
    question.text
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/[a-z\d]+/gi) ?? [];
  const fields = {
    id: [`Q${index + 1}`, ...words].join("_").slice(0, 100),
    type,
    "correct_responses.0.pattern": inScorm(
      worded,
      (question.mode === "options" ? right.slice(0, 1) : right).join(" "),
    )[1],
    student_response: response,
    weighting: "1",
    result: score % 1 ? score.toFixed(2) : score ? "correct" : "wrong",
  };
  return Object.entries(fields).filter(([, value]) => value);
}

function timeSince(start: number): string {
  const seconds = Math.floor((performance.now() - start) / 1000);
  const figures = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return figures.map((each) => String(Math.floor(each)).padStart(2, "0")).join(":");
}

interface Copy {
  go: string;
  at: number;
  isSent: boolean;
  /** Whether the platform ever had any of this go. If it now has none, it has begun a new attempt. */
  isTaken: boolean;
}

/** The platform's go stands, unless the browser has more of that very go, which was never sent. */
function resumedFrom(theirs: Go | null, copy: Copy | null, homework: string): Go | null {
  const ours = copy && !copy.isSent && unpacked(copy.go, homework);
  if (!ours) return theirs;
  if (!theirs) return copy.isTaken ? null : ours;
  const done = (go: Go) => go.responses.filter((each) => each !== null).length;
  return ours.sender === theirs.sender && !theirs.finished && done(ours) >= done(theirs) ? ours : theirs;
}

/** Returns null if the platform will not say where the pupil had got to, which must not be overwritten. */
export function inPlatform(api: Api, homework: string, questions: Worded[], isTest: boolean): Keeper | null {
  const does = (name: string, ...values: string[]) => call(api, name, ...values) === "true";
  const set = ([field, value]: [string, string]) => does("SetValue", `cmi.${field}`, value);
  function get(field: string): string | null {
    const value = call(api, "GetValue", `cmi.${field}`);
    return Number(call(api, "GetLastError")) ? null : value;
  }
  if (!does("Initialize", "")) return null;
  const [suspended, opened] = [get("suspend_data"), performance.now()];
  if (suspended === null) return null;
  // The browser has a copy: for what the platform has not taken, and for any other window.
  const [copyKey, since] = [`page ${homework} of pupil ${get("core.student_id")}`, Date.now()];
  const [theirs, copy] = [unpacked(suspended, homework), kept<Copy>(copyKey)];
  let [latest, reported, isTaken, hasFailed] = [
    resumedFrom(theirs, copy, homework),
    theirs?.reported ?? 0,
    Boolean(theirs),
    false,
  ];
  // A platform need not take interactions at all, and may or may not count an earlier visit's.
  const counted = get("interactions._count");
  const first = Number(counted) - reported;
  const isDone = ["completed", "passed", "failed"].includes(get("core.lesson_status") ?? "");

  function report(go: Go): void {
    const settled = go.finished ? questions.length : isTest ? 0 : go.responses.indexOf(null);
    for (const worded of counted ? questions.slice(reported, settled) : []) {
      const put = ([field, value]: [string, string]) =>
        set([`interactions.${first + reported}.${field}`, value]);
      const [hasId] = interaction(worded, reported, go).map(put);
      if (!hasId) return;
      reported++;
    }
  }

  function find(): Go | null {
    const other = kept<Copy>(copyKey);
    return (other && other.at > since && unpacked(other.go, homework)) || latest;
  }

  function save(go: Go): boolean {
    latest = go;
    report(go);
    const raw = Number(((100 * total(go)) / questions.length).toFixed(2));
    // Moodle sends only what has changed, and takes for sent what a failed call held.
    if (hasFailed && go.finished) {
      set(["core.score.raw", Math.abs(raw - 0.01).toFixed(2)]);
      if (!isDone) set(["core.lesson_status", "incomplete"]);
      does("Commit", "");
    }
    const mark = { "core.score.min": "0", "core.score.max": "100", "core.score.raw": String(raw) };
    const fields = {
      suspend_data: packed({ ...go, reported, savedAt: Date.now() }, LONGEST_SUSPEND_DATA),
      ...(go.finished ? mark : {}),
      ...(isDone ? {} : { "core.lesson_status": go.finished ? "completed" : "incomplete" }),
      "core.exit": go.finished ? "" : "suspend",
      "core.session_time": timeSince(opened),
    };
    const refused = Object.entries(fields).filter((each) => !set(each));
    hasFailed = !does("Commit", "") || refused.some(([field]) => /suspend|raw|status/.test(field));
    isTaken ||= !hasFailed;
    keep(copyKey, { go: packed(go), at: Date.now(), isSent: !hasFailed, isTaken } satisfies Copy);
    return !hasFailed;
  }

  // Left unset, a platform takes the page for completed.
  if (!isDone && set(["core.lesson_status", "incomplete"]) && set(["core.exit", "suspend"]))
    does("Commit", "");
  addEventListener("pagehide", () => {
    const go = find();
    if (go && hasFailed) save(go);
    set(["core.session_time", timeSince(opened)]);
    does("Finish", "");
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const name = (get("core.student_name") ?? "").split(",").reverse().join(" ").replace(/\s+/g, " ").trim();
  const isPreview = get("core.credit") === "no-credit" && !theirs?.finished;
  return { name: name.slice(0, 60) || "?", isPreview, find, save };
}
