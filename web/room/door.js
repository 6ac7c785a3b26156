// The way in for phones: the QR code, the address and the code, and help when nobody arrives.

import { h } from "../dom.ts";
import { dialog } from "../dialog.ts";
import { button, qrCode } from "../parts.js";
import { select } from "../select.ts";
import { t } from "../words.js";

function addressSelect(app) {
  const { host, addresses } = app.state.door;
  const listed = addresses.some((each) => each.host === host) ? addresses : [{ host, network: "" }, ...addresses];
  return listed.length > 1 && h("label.inline", null, h("span", null, t("Address to show:")),
    select(t("Address to show:"), host, listed.map((each) => [each.host, [each.host, each.network].filter(Boolean).join(" · ")]), (chosen) => app.send({ do: "show", host: chosen })));
}

function help(app) {
  const { visited, address } = app.state.door;
  const steps = [
    [t("The same Wi-Fi"), t("Phones and this computer must be on the same network. If a phone says that it has no internet, tell it to stay connected, or turn its mobile data off.")],
    [t("The right address"), t("This computer may have several addresses. Show another one, and scan again. A VPN can hide them all, so turn it off.")],
    [t("The firewall"), t("Allow Python to accept connections, on public networks too. If you cannot, ask for port {port} to be opened.", { port: new URL(address).port })],
    [t("Wi-Fi that keeps devices apart"), t("Many school and guest networks do. Turn on this computer’s hotspot, or plug in a small router, and let the phones join that. It needs no internet.")],
  ];
  return dialog(app, ".rules.help", t("Phones can’t connect?"),
    h("p.caution", null, visited ? t("A browser has reached this address, so it works. Check the phones that cannot.") : t("Nothing has reached this computer yet. Try these in order.")),
    h("ol", null, steps.map(([title, text], place) =>
      h("li", null, h("span.badge", { "aria-hidden": true }, place + 1), h("h3", null, title), h("p", null, text)))),
    addressSelect(app));
}

export function wayIn(app) {
  const { door: { qr, address, code, unreachable, is_slow_to_fill }, pupils, locked } = app.state;
  const isStuck = is_slow_to_fill && !pupils.some((pupil) => pupil.here);
  return h("div.way-in", null,
    qrCode(qr, t("QR code to join the room")),
    h("p", null, t("Scan it, or open this address:"), h("b.address", null, address.replace(/^http:\/\/|\/$/g, ""))),
    h("p", null, locked ? t("The room is locked.") : t("Room code"), h("b.room-code", null, code)),
    unreachable && h("p.caution", null, t("Phones cannot reach this address. Connect this computer to the Wi-Fi, and choose its new address.")),
    addressSelect(app),
    button(isStuck ? ".primary" : ".link", t("Phones can’t connect?"), () => app.set({ dialog: help })));
}
