import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { speak } from "../words.js";
import { judge } from "./judge.ts";

const python = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";
const command = ["-m", "tests.homework.cases", process.env.GEOQUIZ_SEED ?? "0"];
const languages = JSON.parse(execFileSync(python, command, { maxBuffer: 2 ** 28, encoding: "utf8" }));

// Far from the answer, the page names what was pointed at by its drawing, which is less exact.
const distanceIn = (message) => message.split(". ").at(-1);
// Babel groups 1.270 in Spanish, and browsers do not.
const ungrouped = (row) => row.join().replace(/(\d)\.(\d{3})/g, "$1$2");

for (const { lang, parts, cases, ...spoken } of languages) {
  test(`the page gives Python's verdicts in ${lang}`, { timeout: 120_000 }, () => {
    speak({ lang, ...spoken });
    const [differences, seen] = [[], new Set()];
    for (const { key, answers, judged } of cases) {
      const told = ["country", "feature"].includes(key.type) ? distanceIn : String;
      for (const [text, score, reason, message] of judged) {
        const ours = judge(key, text, { part: (name) => parts[name], lang, answers });
        const both = [
          [score, reason, told(message)],
          [ours.score, ours.reason ?? "", told(ours.message)],
        ];
        if (ungrouped(both[0]) !== ungrouped(both[1]))
          differences.push(`${answers}: ${text} → ${both.join(" ≠ ")}`);
        seen.add(`${key.type} ${score === 1}`);
      }
    }
    expect(differences).toEqual([]);
    expect(cases.flatMap(({ judged }) => judged).length).toBeGreaterThan(3000);
    expect(seen.size).toBe(22); // a right and a wrong answer for each of the eleven keys
  });
}
