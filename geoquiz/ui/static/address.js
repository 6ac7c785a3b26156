// The page's address. It holds the open game, so that a reload comes back to it.

export function readQuery(keys) {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(keys.filter((key) => query.has(key)).map((key) => [key, query.get(key)]));
}

export function writeQuery(keys, { page, game, game_id }, lang) {
  const url = new URL(location.href);
  if (page !== "table") keys.filter((key) => key !== "lang").forEach((key) => url.searchParams.delete(key));
  if (page === "setup") url.searchParams.set("play", game);
  if (page === "table") url.searchParams.set("game", game_id);
  if (lang) url.searchParams.set("lang", lang);
  if (url.href !== location.href) history.replaceState(null, "", url);
}
