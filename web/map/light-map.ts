// The light map: a question's map wherever it is asked, and the locator. d3-zoom has its gestures.

import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { Canvas, type Source } from "./canvas.ts";
import { flattened, type Pin, pathOf, type Sight, span, svgElement } from "./drawing.ts";
import { grid, type Seen, scaleBar, type Wording } from "./grid.ts";
import { type Dot, hitAt } from "./hits.ts";
import { apart, type Frame, nearestOn, type Point, type Position } from "./lands.ts";
import { type Layer, layerOf } from "./layer.ts";
import { type Mark, pinned, rings, specks } from "./marks.ts";
import { type Name, writeNames } from "./names.ts";
import {
  frameAround,
  insetAt,
  type Projection,
  projectionFor,
  projectionOf,
  shownAt,
  WORLD,
} from "./projection.ts";
import { isArrow, movesOn, nextStop, type Stop, stopOf, type Why } from "./stops.ts";
import { spreadTags } from "./tags.ts";

const MOST_PIXELS_A_DEGREE = 280;
const MOST_PIXELS_A_GRAIN = 24;
const DRAG_PIXELS = 6;
const ARROW_PIXELS = 16;
const NARROW_PIXELS = 480;
const FINGER_PIXELS = 24;
const FIRST_TAP_ZOOM = 5;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export interface MapOptions {
  /** The key of the drawing that it is about, if that is not the world's. Its own view comes first. */
  map?: string | null | undefined;
  /** More drawings, all of which can be picked from. */
  layers?: string[];
  /** Where it opens: on this, or else around those, or else on the world. */
  frame?: Frame | null | undefined | ((world: Layer) => Frame);
  around?: (Position | Frame)[];
  /** The frame is then a part of the world's canvas, over all of which one can travel. */
  onWorld?: boolean;
  lit?: (string | undefined)[] | undefined;
  /** A lit place that is small gets a ring. */
  isRinged?: boolean;
  fills?: Record<string, string>;
  pins?: Pin[];
  names?: Name[];
  /** A line that is being drawn. */
  draft?: Position[];
  onpick?: (position: Position, key: string | undefined, isRepeat: boolean) => void;
  /** A pick near a line, a point or the dot of a tiny place falls on it. */
  snaps?: boolean;
  /** Where a finger is too wide for what it is near, the first tap also comes closer. */
  closesIn?: boolean;
  /** That first tap then picks nothing. */
  aimsFirst?: boolean;
  /** When this changes, a view that such a tap brought closer goes back. */
  turn?: string;
  isStill?: boolean;
  /** Says where the keyboard has gone. Null is for a way in which no place lies. */
  onmove?: (stop: Pick<Stop, "position"> | Stop | null, why?: Why) => void;
}

const rounded = (position: Position, digits: number) =>
  position.map((each) => Number(each.toFixed(digits))) as Position;

export class LightMap {
  #options: MapOptions;
  #projection: Projection = WORLD;
  /** Pixels to a unit as it opens. */
  #scale = 1;
  #view: ZoomTransform = zoomIdentity;
  #marks: Mark[] = [];
  #dots: Dot[] = [];
  #pressed: Point = [0, 0];
  #seenMiddle: Point = [0, 0];
  #loaded = "";
  #isOpen = false;
  #isInDetail = false;
  #hasClosedIn = false;
  #stops: Stop[] | undefined;
  #cities: Stop[] | undefined;
  #stop: Stop | undefined;
  #sharpened: ZoomTransform | undefined;
  readonly #canvas: Canvas;
  readonly #grid = svgElement("g");
  readonly #draft = svgElement("g");
  readonly #writing = span({ overlay: true, writing: true });
  readonly #overlay = span({ overlay: true });
  readonly #zoom = zoom<HTMLElement, unknown>().clickDistance(DRAG_PIXELS);
  readonly #sizes = new ResizeObserver(() => this.#isOpen && this.#refit());

  constructor(
    readonly box: HTMLElement,
    source: Source,
    readonly wording: Wording,
    options: MapOptions,
  ) {
    this.#options = options;
    this.#canvas = new Canvas({ ...source, hasDetail: source.hasDetail && !options.isStill });
    const svg = svgElement("svg");
    svg.setAttribute("class", "gq-map");
    svg.setAttribute("aria-hidden", "true");
    this.#writing.setAttribute("aria-hidden", "true");
    svg.append(this.#canvas.main, this.#grid, this.#canvas.insets, this.#draft);
    box.append(svg, this.#writing, this.#overlay);
    this.#zoom
      .on("end", () => this.#sharpen())
      .on("zoom", ({ transform }) => {
        this.#view = transform;
        this.#place();
      });
    this.show(options);
    this.#sizes.observe(box);
  }

  async #load(keys: string): Promise<void> {
    const { map, layers = [], onWorld } = this.#options;
    await this.#canvas.load(map, layers, onWorld);
    if (keys !== this.#loaded) return;
    if (this.#isOpen) return this.#draw();
    const [
      { frame: given, around = [], isStill },
      {
        own,
        layers: [lowest],
      },
    ] = [this.#options, this.#canvas];
    const frame = (typeof given === "function" ? lowest && given(lowest) : given) ?? frameAround(around);
    const layout = !onWorld && own?.layout;
    this.#isOpen = true;
    this.#open(layout ? projectionOf(layout) : onWorld ? WORLD : projectionFor(frame));
    if (onWorld && frame) this.#travel(frame);
    if (!isStill) this.#listen();
    this.box.dataset.map = own ? (own.on_world ? "layer" : "own") : "world";
    this.box.dataset.sort = own?.sort ?? "country";
  }

  #listen(): void {
    select(this.box).call(this.#zoom).on("dblclick.zoom", null);
    // A click's own position is rounded.
    this.box.addEventListener("pointerdown", ({ clientX, clientY }) => {
      const { x, y } = this.box.getBoundingClientRect();
      [this.#pressed, this.#stop] = [[clientX - x, clientY - y], undefined];
    });
    this.box.addEventListener("click", ({ detail }) => {
      const closesIn = this.#options.closesIn && this.#isFarOff();
      if (!(closesIn && this.#options.aimsFirst)) this.#pick(this.#pressed, detail > 1);
      this.#hasClosedIn ||= Boolean(closesIn);
      if (closesIn) this.#zoom.scaleBy(select(this.box), FIRST_TAP_ZOOM, this.#pressed);
    });
    this.box.addEventListener("keydown", (event) => {
      const [step, { onpick }] = [ARROWS[event.key], this.#options];
      if (event.shiftKey && movesOn(event.key)) this.#moveOn(event.key);
      else if (step) this.#slide(step);
      else if ("+=-".includes(event.key)) this.zoomBy(event.key === "-" ? 0.5 : 2);
      else if (event.key !== "Enter" || !onpick) return;
      else this.#choose(event.repeat);
      event.preventDefault();
      event.stopPropagation();
    });
    this.box.addEventListener("focus", () => {
      const { lit = [], pins = [], onmove, onpick } = this.#options;
      const shown = this.#canvas.pickable.find(({ shape }) => lit.includes(shape.mark));
      const stop = shown ? stopOf(shown.shape) : pins.length === 1 && pins[0];
      if (stop && !onpick) onmove?.(stop, "marked");
    });
  }

  get #centre(): Position {
    return this.#projection.position(this.#pointOf(this.#middle)) ?? [0, 0];
  }

  #slide([x, y]: Point): void {
    this.#zoom.translateBy(
      select(this.box),
      (x * ARROW_PIXELS) / this.#view.k,
      (y * ARROW_PIXELS) / this.#view.k,
    );
    this.#stop = undefined;
    this.show(this.#options);
    this.#options.onmove?.({ position: this.#centre });
  }

  #choose(isRepeat: boolean): void {
    const [stop, { onpick, onmove }] = [this.#stop, this.#options];
    if (stop) onpick?.(rounded(stop.position, 4), stop.key, isRepeat);
    else this.#pick(this.#middle, isRepeat);
    onmove?.(stop ?? { position: this.#centre }, "chosen");
  }

  async #moveOn(key: string): Promise<void> {
    // A point is asked for on the bare world, where the arrows go from city to city.
    if (isArrow(key) && this.#options.snaps === false && !this.#canvas.own)
      this.#cities ??= (await layerOf("cities", this.#canvas.source.fetch))?.shapes.map(stopOf);
    this.#stops ??= this.#canvas.places.map(stopOf);
    const stop = nextStop(
      (isArrow(key) && this.#cities) || this.#stops,
      this.#stop?.position ?? this.#centre,
      key,
    );
    const point = stop && shownAt(this.#projection, stop.position);
    this.#stop = stop ?? this.#stop;
    if (point) this.#zoom.translateTo(select(this.box), ...this.#view.invert(this.#pixelOf(point)));
    this.show(this.#options);
    this.#options.onmove?.(stop ?? null);
  }

  #isFarOff(): boolean {
    if (this.#view.k !== 1 || this.box.clientWidth >= NARROW_PIXELS) return false;
    const isNear = ({ point }: Dot) => apart(this.#pixelOf(point), this.#pressed) < FINGER_PIXELS;
    return this.#projection === WORLD || this.#dots.some(isNear);
  }

  get #middle(): Point {
    return [this.box.clientWidth / 2, this.box.clientHeight / 2];
  }

  get #pixelsADegree(): number {
    return this.#scale * this.#view.k * this.#projection.unitsADegree;
  }

  #open(projection: Projection): void {
    [this.#projection, this.#view, this.#isInDetail] = [projection, zoomIdentity, false];
    this.#sharpened = undefined;
    this.#fit();
    this.#draw();
    this.#home();
  }

  /** A still map, or one in detail, draws only what is in sight or soon can be. */
  #draw(): void {
    const middle = this.#projection.position(this.#pointOf(this.#middle));
    const reach = Math.hypot(...this.#middle) / this.#pixelsADegree;
    const isPartial = this.#options.isStill || this.#isInDetail;
    const sight: Sight = isPartial && middle && reach ? [middle, (this.#isInDetail ? 3 : 1.5) * reach] : null;
    this.#canvas.draw(this.#projection, sight, this.#isInDetail ? this.#pixelsADegree : 0);
    this.show(this.#options);
  }

  async #sharpen(): Promise<void> {
    const [wasInDetail, view] = [this.#isInDetail, this.#view];
    const isInDetail = await this.#canvas.loadDetail(this.#pixelsADegree);
    // Drawing anew under a finger that is still down would lose its click.
    await new Promise((resolve) => setTimeout(resolve));
    if (view !== this.#view || view === this.#sharpened || !(isInDetail || wasInDetail)) return;
    [this.#isInDetail, this.#sharpened] = [isInDetail, view];
    this.#draw();
  }

  #travel([lat, lon, degrees]: Frame): void {
    const [x, y] = this.#pixelOf(WORLD.point([lat, lon]) ?? [0, 0]);
    this.#zoom.scaleTo(select(this.box), Math.min(...this.#middle) / (degrees * this.#pixelsADegree));
    this.#zoom.translateTo(select(this.box), x, y);
  }

  #fit(): void {
    const [[x, y], { opening, extent, unitsADegree }] = [this.#middle, this.#projection];
    this.#scale = Math.min(x / opening[0], y / opening[1]) || 1;
    const [across, down] = [extent[0] * this.#scale, extent[1] * this.#scale];
    const isRegion = this.#projection !== WORLD && !this.#canvas.own?.layout;
    const finest = Math.max(MOST_PIXELS_A_DEGREE, MOST_PIXELS_A_GRAIN / (this.#canvas.own?.grain ?? 1));
    this.#zoom
      .scaleExtent([
        isRegion ? Math.min(1, (1.5 * y) / down) : 1,
        Math.max(2, finest / unitsADegree / this.#scale),
      ])
      .translateExtent([
        [x - across, y - down],
        [x + across, y + down],
      ]);
    this.#place();
  }

  /** A view that has been zoomed keeps its middle when the box changes size. */
  #refit(): void {
    const middle = this.#seenMiddle;
    this.#fit();
    if (this.#view.k === 1) return;
    this.#zoom.translateTo(select(this.box), ...this.#view.invert(this.#pixelOf(middle)));
  }

  #pixelOf([east, north]: Point): Point {
    const [x, y] = this.#middle;
    return this.#view.apply([x + east * this.#scale, y - north * this.#scale]);
  }

  #pointOf(pixel: Point): Point {
    const [[x, y], scale] = [this.#pixelOf([0, 0]), this.#scale * this.#view.k];
    return [(pixel[0] - x) / scale, (y - pixel[1]) / scale];
  }

  #place(): void {
    const [[x, y], scale] = [this.#pixelOf([0, 0]), this.#scale * this.#view.k];
    const [width, height] = this.#middle.map((half) => 2 * half) as Point;
    for (const group of [this.#canvas.main, this.#canvas.insets, this.#draft])
      group.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
    [this.#dots, this.#seenMiddle] = [[], this.#pointOf(this.#middle)];
    for (const { element, point, width: wide, until = Infinity, key } of this.#marks) {
      const [east, north] = point ?? [0, 0];
      Object.assign(element.style, { left: `${x + east * scale}px`, top: `${y - north * scale}px` });
      if (wide) element.style.width = `${wide * scale}px`;
      element.hidden = scale > until;
      if (key && point && !element.hidden) this.#dots.push({ key, point });
    }
    if (!this.#options.isStill) {
      this.#write({
        projection: this.#projection,
        size: [width, height],
        pixelsADegree: this.#pixelsADegree,
        pixelOf: ([east, north]) => [x + east * scale, y - north * scale],
        pointOf: (pixel) => this.#pointOf(pixel),
      });
    }
    spreadTags(this.#overlay);
  }

  /** On the map of the globe's own lines, a grid would be mistaken for them, and would name them. */
  #write(seen: Seen): void {
    const hasGrid = this.#canvas.own?.sort !== "line";
    const { paths, names: all } = hasGrid ? grid(seen, this.wording) : { paths: [], names: [] };
    const at = ({ style }: HTMLElement): Point => [parseFloat(style.left), parseFloat(style.top)];
    const degrees = all.filter((name) => !insetAt(seen.projection, seen.pointOf(at(name))));
    const taken = degrees.map(at).map(([x, y]) => ({ x, y, width: 34, height: 12 }));
    const { names } = this.#options;
    const em = names ? parseFloat(getComputedStyle(this.#writing).fontSize) : 0;
    const { elements, dots } = writeNames(names ?? [], seen, em, taken);
    this.#grid.replaceChildren(...paths);
    this.#writing.replaceChildren(...degrees, ...elements, ...scaleBar(seen, this.wording));
    this.#dots.push(...dots);
  }

  #pick(pixel: Point, isRepeat: boolean): void {
    const [{ onpick, snaps = true }, point] = [this.#options, this.#pointOf(pixel)];
    const inset = insetAt(this.#projection, point);
    const shapes = this.#canvas.pickable.filter((each) => each.inset === inset);
    const dots = this.#dots.filter((dot) => insetAt(this.#projection, dot.point) === inset);
    const hit = hitAt(point, shapes, snaps ? dots : [], Number(snaps) / (this.#scale * this.#view.k));
    // An inset holds one place, whose islands may be too small to hit.
    const [island] = inset && snaps && !hit.key ? shapes : [];
    if (island) Object.assign(hit, { key: island.shape.mark, point: nearestOn(island.rings, point) });
    const position = (inset?.projection ?? this.#projection).position(hit.point ?? point);
    const digits = Math.min(5, Math.max(hit.point ? 4 : 2, Math.ceil(Math.log10(3 * this.#pixelsADegree))));
    if (position) onpick?.(rounded(position, digits), hit.key, isRepeat);
  }

  #home(): void {
    this.#hasClosedIn = false;
    this.#zoom.transform(select(this.box), zoomIdentity);
  }

  show(options: MapOptions): void {
    if (this.#hasClosedIn && options.turn !== this.#options.turn) this.#home();
    this.#options = options;
    const { map, layers, lit = [], fills = {}, pins = [], draft = [], isStill, isRinged } = options;
    const keys = JSON.stringify([map, layers]);
    if (keys !== this.#loaded) {
      [this.#loaded, this.#stops, this.#stop] = [keys, undefined, undefined];
      this.#load(keys);
    }
    if (!this.#isOpen) return;
    const [projection, drawn] = [this.#projection, this.#canvas.pickable];
    this.#canvas.colour(new Set(lit), fills);
    const marks = [
      isStill ? [] : specks(drawn, projection),
      isRinged ? rings(drawn) : [],
      pinned(pins, projection),
      this.#stop ? { element: span({ halo: true }), point: shownAt(projection, this.#stop.position) } : [],
    ];
    this.#marks = marks.flat().filter((mark) => mark.point);
    this.#overlay.replaceChildren(...this.#marks.map((mark) => mark.element));
    this.#draft.replaceChildren(pathOf("gq-draft", flattened(draft, projection, true), 4));
    this.#place();
  }

  /** Out from the widest view of a region lies the world. */
  zoomBy(factor: number): void {
    const isWidest = this.#view.k <= this.#zoom.scaleExtent()[0] * 1.01;
    const isRegion = this.#projection !== WORLD && !this.#canvas.own?.layout;
    if (factor < 1 && isWidest && isRegion) this.#open(WORLD);
    else if (!isRegion && this.#view.k * factor <= 1) this.#home();
    else if (this.#isOpen) this.#zoom.scaleBy(select(this.box), factor);
  }

  close(): void {
    this.#loaded = "";
    this.#sizes.disconnect();
  }
}
