// The gettext catalogue, as the kernel sent it.

let spoken = { lang: "en", messages: {}, plurals: [] };

export function speak({ lang, messages, plurals }) {
  spoken = { lang: lang.replace("_", "-"), messages, plurals };
}

function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => (typeof values[name] === "number" && values[name] % 1 ? number(values[name]) : values[name] ?? whole));
}

export function t(message, values = {}) {
  return fill(spoken.messages[message] ?? message, values);
}

export function tn(one, many, n, values = {}) {
  const size = Math.abs(n);
  const form = spoken.plurals[size < 200 ? size : 100 + (size % 100)];
  return fill((spoken.messages[one] ?? [one, many])[form], { n: number(n), ...values });
}

export function number(value, options) {
  return value.toLocaleString(spoken.lang, options).replace("-", "−");
}

/** Returns `number` as it is now, for a map that goes on drawing after another widget has spoken. */
export function numbering() {
  const { lang } = spoken;
  return (value) => value.toLocaleString(lang).replace("-", "−");
}

export function signed(points) {
  return number(points, { signDisplay: "exceptZero" });
}

export function listed(items) {
  return new Intl.ListFormat(spoken.lang === "en" ? "en-GB" : spoken.lang).format(items);
}

export function dated(date, options) {
  return new Date(date).toLocaleString(spoken.lang, options);
}
