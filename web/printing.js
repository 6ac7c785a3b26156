// Shows pages that are ready to print.

import { h } from "./dom.ts";
import { dialog } from "./dialog.ts";
import { download } from "./download.ts";
import { button } from "./parts.js";
import { t } from "./words.js";

export function printPreview(name, content, what) {
  const srcdoc = new TextDecoder().decode(content);
  return (app) => dialog(app, ".print-preview", t("Ready to print"),
    h("iframe", { srcdoc, title: t("Ready to print"), sandbox: "allow-same-origin allow-modals" }),
    h("div.row", null,
      button(".primary.large", t("Print"), () => app.root.querySelector("iframe").contentWindow.print()),
      button(".large", t("Download"), () => download(name, content), { icon: "download" }),
      what === "cards" && h("p.quiet", null, t("For A4 or Letter. Print cards on both sides, turning on the long edge.")),
      what === "conquest" && h("p.quiet", null, t("For A4 or Letter. Print on one side only."))));
}
