// Runs first on every page, in any browser at all. One that is too old for geoquiz is told so.
// It is built for ES5, which is why it has only functions.

declare var sentences: Record<string, string>;

function isBefore(pattern: RegExp, version: number): boolean {
  return Number((pattern.exec(navigator.userAgent) || [])[1]) < version;
}

function isTooOld(): boolean {
  return (
    isBefore(/Chrome\/(\d+)/, 100) ||
    isBefore(/Firefox\/(\d+)/, 104) ||
    !window.CSS ||
    !CSS.supports("aspect-ratio", "1") // which came with Safari 15
  );
}

function tell(paragraph: HTMLElement, lang: string): void {
  paragraph.textContent = sentences[lang] || sentences[Object.keys(sentences)[0] || ""] || "";
  paragraph.dir = "auto";
  paragraph.style.cssText = "margin:2em;padding:1em;font:20px sans-serif;color:#1c2b33;background:#fdf8ec";
  paragraph.setAttribute("role", "alert");
  document.documentElement.setAttribute("data-too-old", "");
  document.body.innerHTML = "";
  document.body.appendChild(paragraph);
  if (window.stop) window.stop();
}

if (isTooOld()) tell(document.createElement("p"), (navigator.language || "").slice(0, 2));
