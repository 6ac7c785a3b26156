// The page's address. It holds the open page, so that a reload and the Back button both work.

export function readQuery(keys) {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(keys.filter((key) => query.has(key)).map((key) => [key, query.get(key)]));
}

export function writeQuery(keys, address, lang, isNewPage) {
  const url = new URL(location.href);
  keys.filter((key) => key !== "lang").forEach((key) => url.searchParams.delete(key));
  Object.entries(address).forEach(([key, value]) => url.searchParams.set(key, value));
  if (lang) url.searchParams.set("lang", lang);
  if (url.href !== location.href) history[isNewPage ? "pushState" : "replaceState"](null, "", url);
}
