// Reads a question aloud. Only a voice on the device itself is used, so no text leaves it.

import { createElement, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { h } from "../dom.ts";
import { icon } from "../icons.js";
import type { Asking } from "../protocol.ts";
import { spokenLang, t } from "../words.js";
import { help } from "./help.ts";

const RATE = 0.9;

export function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const own = voices.filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === lang);
  return own.find((voice) => voice.default) ?? own[0];
}

function linesOf({ text, slots = [], options, left_out = [] }: Asking): string[] {
  const lettered = options.map((option, at) => `${String.fromCharCode(65 + at)}: ${option}`);
  return [text, ...slots.map(({ cue }) => cue), ...lettered.filter((_, at) => !left_out.includes(at))];
}

function Reader({ asked }: { asked: Asking }): VNode | null {
  const voice = voiceFor(asked.lang ?? spokenLang());
  function read(): void {
    speechSynthesis.cancel();
    for (const line of linesOf(asked)) {
      const said = new SpeechSynthesisUtterance(line);
      speechSynthesis.speak(Object.assign(said, { voice, lang: voice?.lang, rate: RATE }));
    }
  }
  useLayoutEffect(() => {
    if (!voice) return;
    read();
    return () => speechSynthesis.cancel();
  }, [voice?.name]);
  if (!voice) return null;
  const onclick = () => (speechSynthesis.speaking ? speechSynthesis.cancel() : read());
  return h("button.button.reader", { type: "button", onclick }, icon("speaker"), t("Read aloud"));
}

/** Reads each question once as it appears, and again at a press. A press meanwhile stops it. */
export function readAloud(key: string, asked: Asking): VNode | false {
  return Boolean(help.speaks) && (createElement(Reader, { key: `read ${key}`, asked }) as VNode);
}
