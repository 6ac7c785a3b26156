// The kit's own script. It unpacks the code and the fonts that every widget on the page shares.

import { unzip } from "../unzip.ts";

interface KitModel {
  get(name: "code"): DataView;
  get(name: "fonts"): Record<string, DataView<ArrayBuffer>>;
}

function initialize({ model, signal }: { model: KitModel; signal: AbortSignal }) {
  const { script, style } = unzip<{ script: string; style: string }>(model.get("code"));
  const sheet = Object.assign(document.createElement("style"), { textContent: style });
  const fonts = Object.entries(model.get("fonts")).map(
    ([name, bytes]) => new FontFace(`gq-${name.split("-")[0]}`, bytes, { weight: "200 1000" }),
  );
  document.head.append(sheet);
  for (const font of fonts) document.fonts.add(font);
  signal.addEventListener("abort", () => {
    sheet.remove();
    for (const font of fonts) document.fonts.delete(font);
  });
  return { code: import(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))) };
}

export default { initialize };
