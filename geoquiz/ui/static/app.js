// Joins the kernel's state to the screens. `state` is the kernel's, and `local` this window's own.

import { readQuery, writeQuery } from "./address.js";
import { keepTime } from "./alarm.js";
import { corrections } from "./corrections.js";
import { h, patch } from "./dom.js";
import { GAMES } from "./games.js";
import { home } from "./home.js";
import { connect } from "./kernel.js";
import { worldMap } from "./map.js";
import { elsewhere, notices } from "./notices.js";
import { download, printPreview } from "./printing.js";
import { editor } from "./sets/editor.js";
import { importing } from "./sets/importing.js";
import { shelf } from "./sets/shelf.js";
import { chime } from "./sound.js";
import { speak } from "./words.js";

const PIECE_BYTES = 1_000_000;

const PAGES = {
  home,
  elsewhere,
  corrections,
  editor,
  sets: shelf,
  import: importing,
  setup: (app) => GAMES[app.state.game].setup(app),
  table: (app) => GAMES[app.state.game].board(app),
};

function addFonts(fonts) {
  for (const [name, bytes] of Object.entries(fonts)) {
    document.fonts.add(new FontFace(`gq-${name.split("-")[0]}`, bytes, { weight: "200 1000" }));
  }
}

class App {
  state = {};
  local = {};
  #scene = null;
  #window = Math.random().toString(36).slice(2, 8);
  #actions = 0;

  constructor(model, root) {
    this.root = root;
    this.kit = model.get("kit");
    this.ownsPage = "voila" in document.body.dataset;
    this.map = worldMap(model);
    this.clock = keepTime(this);
    this.kernel = connect(model, {
      onReply: (reply, content) => this.#receive(reply, content),
      onSilence: () => this.set({ silent: true }),
    });
    const query = this.ownsPage ? readQuery(this.kit.query_keys) : {};
    this.send({ do: "hello", languages: [...navigator.languages], query });
  }

  send = (request, buffers) => this.kernel.send(request, buffers);
  picture = (id) => this.kernel.pictures.get(id);
  can = (actor, kind) => this.state.actions[actor]?.[kind];
  seat = (id) => this.state.seats.find((seat) => seat.id === id);
  place = (id) => this.state.seats.findIndex((seat) => seat.id === id);
  /** What a person at this screen may do for a seat. Bots play by themselves. */
  may = (seat, kind) => !this.seat(seat).bot && this.can(seat, kind);

  act(actor, kind, value = null) {
    const id = `${this.#window}-${++this.#actions}`;
    this.closeAndSend({ do: "act", action: { actor, kind, value, prompt: this.state.prompt, id } });
  }

  /** Whether several people take turns at this screen. */
  get shared() {
    return this.state.seats.filter((seat) => !seat.bot).length > 1;
  }

  get paused() {
    return Boolean(this.local.dialog || this.local.silent || document.hidden || GAMES[this.state.game].pauses?.(this));
  }

  go = (query) => this.closeAndSend({ do: "go", query });
  onBack = () => this.send({ do: "go", query: readQuery(this.kit.query_keys), returning: true });

  /** A file past the limit is cut just past it, which is enough for the kernel to refuse it. */
  async upload(request, file) {
    const content = await file.slice(0, this.kit.largest_file + 1).arrayBuffer();
    for (let at = 0; at < content.byteLength; at += PIECE_BYTES) this.send({ do: "piece" }, [content.slice(at, at + PIECE_BYTES)]);
    this.send({ ...request, name: file.name });
  }

  closeAndSend(request) {
    this.send(request);
    if (this.local.dialog) this.set({ dialog: null });
  }

  speak(lang) {
    this.local.lang = lang;
    this.send({ do: "speak", lang });
  }

  set(local) {
    if (local.dialog) this.local.notice = null;
    Object.assign(this.local, local);
    this.draw();
  }

  #receive({ to, changes, notice, file, printing, returning }, content) {
    const before = this.state;
    this.state = { ...before, ...changes };
    if (to === "print") this.local.dialog = printing && printPreview(file, content);
    else if (file) download(file, content);
    if (to === "ping" && !notice && !this.local.silent && !Object.keys(changes).length) return;
    if (notice || !["ping", "ring"].includes(to)) this.local.notice = notice;
    if (changes.page || changes.address) Object.assign(this.local, { dialog: null, scratch: null });
    if (this.local.sound && this.state.page === "table" && !changes.page) {
      chime(GAMES[this.state.game].tune(before, this.state));
    }
    this.set({ silent: false });
    if (this.ownsPage) writeQuery(this.kit.query_keys, this.state.address, this.local.lang, to !== "hello" && !returning && "address" in changes);
  }

  draw() {
    if (!this.state.messages) return;
    const hadFocus = this.ownsPage || this.root.contains(document.activeElement);
    speak(this.state);
    (this.ownsPage ? document.documentElement : this.root).lang = this.state.lang.replace("_", "-");
    patch(this.root, [h("div.room", null, PAGES[this.state.page](this), !this.local.dialog && notices(this), this.local.dialog?.(this))]);
    document.getElementById("gq-loading")?.remove();
    this.#focus(hadFocus);
  }

  /** A new prompt, or the loss of the focused element, moves focus to where the player acts next. */
  #focus(hadFocus) {
    const scene = `${this.state.page} ${this.state.prompt} ${this.state.you} ${this.local.bonus?.id} ${this.state.sizes?.own}`;
    const lost = !this.root.contains(document.activeElement) || document.activeElement.disabled;
    if (hadFocus && !this.local.dialog && (lost || scene !== this.#scene)) {
      const wanted = [...this.root.querySelectorAll("[data-focus]")].sort((a, b) => b.dataset.focus - a.dataset.focus);
      wanted[0]?.focus();
    }
    this.#scene = scene;
  }

  onKey = (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const plain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (plain) event.stopPropagation(); // or JupyterLab would take A, B and D for itself
    if (plain && this.state.page === "table" && !this.local.dialog) GAMES[this.state.game].onKey(this, event);
  };
}

export function mount(model, el) {
  const root = Object.assign(document.createElement("div"), { className: "gq" });
  root.dataset.lmSuppressShortcuts = "true";
  root.tabIndex = -1; // a click on the table keeps the keys here
  el.append(root);
  addFonts(model.get("kit").fonts);
  const app = new App(model, root);
  const keys = app.ownsPage ? document : root;
  keys.addEventListener("keydown", app.onKey);
  if (app.ownsPage) addEventListener("popstate", app.onBack);
  return () => {
    removeEventListener("popstate", app.onBack);
    keys.removeEventListener("keydown", app.onKey);
    app.clock.stop();
    app.kernel.close();
    app.map.close();
  };
}
