// The real figures behind a zone's values.

import { number, t, tn } from "../words.js";

export function figure(zone, domain) {
  const value = zone.figures[domain];
  if (domain === "cultural") return tn("{n} World Heritage site", "{n} World Heritage sites", value);
  if (!value) return t("No figure");
  const amount = number(value, { notation: "compact", compactDisplay: "long", maximumSignificantDigits: value < 1e12 ? 2 : 3 });
  return domain === "military" ? t("Military spending: US$ {amount} a year", { amount }) : t("GDP: US$ {amount} a year", { amount });
}

export function source(zone, domain) {
  const name = domain === "economic" ? t("World Bank") : "The World Factbook";
  return [name, [...new Set(zone.years[domain])].join("–")].filter(Boolean).join(", ");
}
