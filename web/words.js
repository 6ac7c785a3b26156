// The gettext catalogue, as the kernel sent it.

let spoken = { lang: "en", direction: "ltr", messages: {}, plurals: [] };

export function speak({ lang, direction = "ltr", messages, plurals }) {
  // Digits are the same in every language, as they are on the maps and from the kernel.
  spoken = { lang: `${lang.replace("_", "-")}-u-nu-latn`, direction, messages, plurals };
}

export function spokenLang() {
  return spoken.lang.replace(/-.*/, "");
}

/** Setting either restyles every element, so that is done only when they change. */
export function markLanguage(element) {
  if (element.lang !== spokenLang()) Object.assign(element, { lang: spokenLang(), dir: spoken.direction });
  else if (element.dir !== spoken.direction) element.dir = spoken.direction;
}

/** Within Arabic, −2 or a name in Latin letters would be turned round with its neighbours. */
function isolated(value) {
  return spoken.direction === "rtl" && !/[\u0590-\u08ff]|^[\d.,]*$/.test(value) ? `\u2066${value}\u2069` : value;
}

function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => isolated(typeof values[name] === "number" && values[name] % 1 ? number(values[name]) : values[name] ?? whole));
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
  // The browser is slow to load its rules for numbers, and a first screen needs none of them.
  if (!options && /^\d{1,3}$/.test(value)) return String(value);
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
  return new Intl.ListFormat(spokenLang() === "en" ? "en-GB" : spoken.lang).format(items);
}

export function dated(date, options) {
  return new Date(date).toLocaleString(spoken.lang, options);
}

/** Of a text that may be in another language than the screen. An Arabic one may start with a Latin name. */
export function directionOf(text) {
  const count = (letters) => text.match(letters)?.length ?? 0;
  return 4 * count(/[\u0590-\u08ff]/g) > count(/\p{L}/gu) ? "rtl" : "ltr";
}
