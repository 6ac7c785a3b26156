// Joins the kernel's state to the screens. `state` is the kernel's, and `local` this window's own.

import { readQuery, writeQuery } from "./address.js";
import { keepTime } from "./alarm.js";
import { copies, dropCopy, keepCopy } from "./copies.ts";
import { confirmation } from "./dialog.ts";
import { drawIn, h, patch, when } from "./dom.ts";
import { GAMES } from "./games.js";
import { connect } from "./kernel.ts";
import { worldMap } from "./map.js";
import { notices } from "./notices.js";
import { Outbox } from "./outbox.ts";
import { KEYS, PAGES } from "./pages.js";
import { focusNext } from "./parts.js";
import { guardPresses } from "./presses.ts";
import { download } from "./download.ts";
import { printPreview } from "./printing.js";
import { applyHelp, help } from "./reading/help.ts";
import { watchKernel } from "./recovery.ts";
import { roomLine } from "./room/line.js";
import { chime } from "./sound.js";
import { markLanguage, speak, t } from "./words.js";

const PIECE_BYTES = 1_000_000;
// Whatever else a page has kept in `local` leaves with it.
const OF_THE_WINDOW = "busy notice told sound hurry health silent isReloading isCopyRefused roomLost seenUnsaved allValues forms roomForms".split(" ");
const FOR_THE_KERNEL = ["go", "speak"];

export class App {
  state = {};
  local = {};
  room = null; // the room's own state, while there is a line to it
  outbox = new Outbox();
  #kernelState = {};
  #stopWatching = null;
  #weighed = null;
  #isDrawing = false;
  #hasSentCopies = false;
  #forRoom = null;
  #scene = null;
  #page = "";
  #window = Math.random().toString(36).slice(2, 8);
  #actions = 0;

  constructor(model, root, ownsPage) {
    this.root = root;
    this.guarded = guardPresses(root);
    this.kit = model.get("_limits");
    this.ownsPage = ownsPage;
    this.map = worldMap(model, (key) => this.kernel.drawing(key));
    this.clock = keepTime(this);
    this.kernel = connect(model, {
      onReply: (...heard) => this.#hearKernel(...heard),
      onSlowness: () => this.set({ busy: true }),
      onProgress: (progress) => this.set({ busy: true, progress }),
      onSilence: () => this.#onSilence(),
    });
    const query = this.ownsPage ? readQuery(this.kit.query_keys) : {};
    this.send({ do: "hello", languages: [...navigator.languages], second: help.second, query });
  }

  close() {
    this.#stopWatching?.();
    for (const part of [this.kernel, this.line, this.map]) part?.close();
    this.clock.stop();
  }

  /** A page whose kernel is lost starts again by itself, unless that would drop typed text. */
  #onSilence() {
    this.set({ silent: true });
    this.#stopWatching ??= watchKernel(true, (health) => {
      const isTyping = [...this.root.querySelectorAll("dialog textarea, dialog input.gq-field")].some((field) => field.value);
      this.set({ health });
      if (health !== "lost" || !this.ownsPage || isTyping || !(this.outbox.isEmpty || this.outbox.isKept)) return;
      this.local.isReloading = true;
      location.reload();
    });
  }

  /** Voilà would shut the kernel down even if the user then chose to stay. */
  onLeaving = (event) => {
    const { forgetful, undownloaded } = this.state;
    const isAtRisk = (forgetful && undownloaded) || (!this.outbox.isEmpty && !this.outbox.isKept);
    if (!isAtRisk || this.local.isReloading) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  /** Sends what was typed in a field. The browser keeps it until the kernel has stored it. */
  save(field, request) {
    this.send(this.outbox.add(JSON.stringify(this.state.address), field, request));
  }

  /** Finds out what the request would lose, and asks before sending it. */
  askFirst(title, request, label) {
    this.#weighed = (losses) => confirmation(title, losses, request, label);
    this.send({ do: "weigh", request });
  }

  /** Hands the kernel what this browser has kept for the page that has just opened. */
  #recover() {
    const { address, forgetful } = this.state;
    for (const request of this.outbox.leftOn(JSON.stringify(address))) this.send({ ...request, is_recovered: true });
    if (!forgetful || address.page !== "study" || this.#hasSentCopies) return;
    this.#hasSentCopies = true;
    for (const { text } of copies()) this.upload({ do: "load_copy" }, new Blob([text]));
  }

  /** Whether the screen shows the room's state, and sends it what is pressed. */
  get inRoom() {
    return this.#kernelState.page === "room" && Boolean(this.room);
  }

  send = (request, buffers) => (this.inRoom && !FOR_THE_KERNEL.includes(request.do) ? this.line : this.kernel).send(request, buffers);
  picture = (id) => this.kernel.pictures.get(id);
  can = (actor, kind) => this.state.actions[actor]?.[kind];
  seat = (id) => this.state.seats.find((seat) => seat.id === id);
  place = (id) => this.state.seats.findIndex((seat) => seat.id === id);
  /** What a person at this screen may do for a seat. Bots play by themselves. */
  may = (seat, kind) => !this.seat(seat).bot && this.can(seat, kind);

  isOnPhones = (seat) => this.inRoom && this.state.on_phones.includes(seat);

  /** A seat's name, with that of the captain who moves for it. */
  mover = (seat) => {
    const captain = this.isOnPhones(seat) && this.state.captains[this.place(seat)];
    return captain ? `${captain} (${this.seat(seat).name})` : this.seat(seat).name;
  };

  openRoom() {
    this.#forRoom = { do: "open" };
    this.go({ page: "room" });
  }

  act(actor, kind, value = null) {
    const id = `${this.#window}-${++this.#actions}`;
    this.closeAndSend({ do: "act", action: { actor, kind, value, prompt: this.state.prompt, id } });
  }

  /** Whether several people take turns at this screen. */
  get shared() {
    return this.inRoom || this.state.seats.filter((seat) => !seat.bot).length > 1;
  }

  get paused() {
    return Boolean(this.local.dialog || this.local.silent || document.hidden || GAMES[this.state.game].pauses?.(this));
  }

  go = (query) => this.closeAndSend({ do: "go", query });
  onBack = () => this.send({ do: "go", query: readQuery(this.kit.query_keys), returning: true });

  /** A file past the limit is cut just past it, which is enough for the kernel to refuse it. */
  async upload(request, file) {
    const limit = request.do === "restore" ? this.kit.largest_backup : this.kit.largest_file;
    const content = await file.slice(0, limit + 1).arrayBuffer();
    for (let at = 0; at < content.byteLength; at += PIECE_BYTES) this.send({ do: "piece" }, [content.slice(at, at + PIECE_BYTES)]);
    this.send({ ...request, name: file.name });
  }

  async uploadAll(request, files) {
    for (const file of files) await this.upload({ ...request, is_first: file === files[0] }, file);
  }

  closeAndSend(request) {
    this.send(request);
    if (this.local.dialog) this.set({ dialog: null });
  }

  speak(lang) {
    this.local.lang = lang;
    this.send({ do: "speak", lang });
  }

  nameAlso = () => this.send({ do: "speak", second: help.second });

  set(local) {
    if (local.dialog) this.local.notice = null;
    Object.assign(this.local, local);
    this.draw();
  }

  /** The line to the room is open for as long as the address names the room. */
  #keepLine(forRoom) {
    const { address, room_secret, lang } = this.#kernelState;
    if (address.page !== "room") {
      this.line?.close();
      this.line = this.room = null;
      return;
    }
    this.line ??= roomLine(room_secret, {
      lang: () => this.#kernelState.lang,
      onReply: (reply, content) => this.#hearRoom(reply, content),
      onLoss: () => this.set({ roomLost: true }),
    });
    for (const request of [forRoom, this.#forRoom, lang !== this.state.lang && { do: "speak" }]) if (request) this.line.send(request);
    this.#forRoom = null;
  }

  #hearKernel(reply, content, isWaiting) {
    const { to, changes, notice, returning } = reply;
    this.#kernelState = { ...this.#kernelState, ...changes };
    if (reply.receipt) this.outbox.settle(reply.receipt);
    if (reply.forgotten) dropCopy(reply.forgotten);
    if (changes.copy) this.local.isCopyRefused = !keepCopy(changes.copy);
    if (to === "ping" && !notice && !this.local.silent && !Object.keys(changes).length) return;
    this.#stopWatching = void this.#stopWatching?.();
    Object.assign(this.local, { silent: false, health: null, progress: 0, busy: this.local.busy && isWaiting });
    this.#keepLine(reply.for_room);
    this.#show(reply, content);
    if (this.ownsPage) writeQuery(this.kit.query_keys, this.state.address, this.local.lang, to !== "hello" && !returning && "address" in changes);
    if (changes.address) this.#recover();
  }

  #hearRoom(reply, content) {
    this.kernel.keep(reply.pictures);
    this.room = { ...this.room, ...reply.changes };
    if (reply.to === "leave") this.go({ page: "room" }); // for the list of unfinished games
    this.#show(reply, content);
  }

  #show({ to, changes, notice, file, printing, told, done, losses, drawn }, content) {
    const [before, kernel] = [this.state, this.#kernelState];
    this.state = this.inRoom ? { ...kernel, ...this.room, lang: kernel.lang } : kernel;
    const isNewPage = this.state.page !== before.page;
    if (isNewPage) this.local = Object.fromEntries(Object.entries(this.local).filter(([key]) => OF_THE_WINDOW.includes(key)));
    if (to === "print") this.local.dialog = printing && printPreview(file, content, printing);
    else if (file) download(file, content);
    if (notice || ![undefined, "ping", "ring"].includes(to)) Object.assign(this.local, { notice, told });
    if (isNewPage || changes.address || told || done) Object.assign(this.local, { dialog: null, scratch: null });
    if (drawn) this.local.draft = { form: this.local.draft?.form };
    if (losses) this.local.dialog = this.#weighed(losses);
    if (this.local.sound && this.state.page === "table" && !isNewPage) chime(GAMES[this.state.game].tune(before, this.state));
    this.draw();
  }

  draw() {
    if (!this.state.messages) return;
    // A field that is taken off the page reports its change while the page is being drawn.
    if (this.#isDrawing) return queueMicrotask(() => this.draw());
    this.#isDrawing = true;
    try {
      this.#draw();
    } finally {
      this.#isDrawing = false;
    }
  }

  #draw() {
    const hadFocus = this.ownsPage || this.root.contains(document.activeElement);
    speak(this.state);
    drawIn(this.root);
    markLanguage(this.ownsPage ? document.documentElement : this.root);
    applyHelp(this.root, this.state.glossary);
    this.guarded(() => {
      patch(this.root, [h("div.room", { class: when({ waiting: this.local.busy }) }, PAGES[this.state.page](this), !this.local.dialog && notices(this), this.local.dialog?.(this),
        this.local.busy && h("progress.busy", { "aria-label": t("Working…"), key: Boolean(this.local.progress), ...(this.local.progress && { value: this.local.progress }) }))]);
      if (this.#page !== this.state.page) this.root.firstChild.scrollTop = 0;
      this.#page = this.state.page;
      this.#focus(hadFocus);
    });
    document.getElementById("gq-loading")?.remove();
  }

  /** A new prompt, or the loss of the focused element, moves focus to where the player acts next. */
  #focus(hadFocus) {
    const scene = `${this.state.page} ${this.state.prompt} ${this.state.you} ${this.local.bonus?.id} ${this.state.sizes?.own} ${this.state.number} ${!this.state.verdict}`;
    const lost = !this.root.contains(document.activeElement) || document.activeElement.disabled;
    if (hadFocus && !this.local.dialog && (lost || scene !== this.#scene)) focusNext(this.root);
    this.#scene = scene;
  }

  onKey = (event) => {
    if (!this.local.dialog) KEYS[this.state.page]?.(this, event);
  };
}
