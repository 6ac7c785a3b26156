// The light map: a question's map wherever it is asked, and the locator. d3-zoom has its gestures.

import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { type Pin, pathOf, pinElement, span, svgElement } from "./drawing.ts";
import { countryAt, type Frame, type Point, type Position, type World } from "./lands.ts";
import { frameAround, onSheet, type Projection, projectionFor, RADIUS, WORLD } from "./projection.ts";
import { spreadTags } from "./tags.ts";

const MOST_PIXELS_A_UNIT = 160;
const SNAP_PIXELS = 14;
const DRAG_PIXELS = 6;
const ARROW_PIXELS = 16;
const NARROW_PIXELS = 480;
const FIRST_TAP_ZOOM = 5;
const KM_A_UNIT = 6371 / RADIUS;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export interface MapOptions {
  /** Where it opens: on this, or else around those, or else on the world. */
  frame?: Frame | null;
  around?: Position[];
  /** The frame is then a part of the world's sheet, over all of which one can travel. */
  onWorld?: boolean;
  lit?: (string | undefined)[];
  fills?: Record<string, string>;
  pins?: Pin[];
  onpick?: (position: Position, code?: string) => void;
  /** A pick near the dot of a tiny country falls on it. */
  snaps?: boolean;
  /** On a phone the whole world is a few fingers wide, so the first tap also comes closer. */
  closesIn?: boolean;
  isStill?: boolean;
}

interface Mark {
  element: HTMLElement;
  point: Point | null;
  /** In units of the map, where it is not of one size at every zoom. */
  width?: number;
}

export class LightMap {
  #options: MapOptions;
  #projection: Projection = WORLD;
  /** Pixels to a unit as it opens. */
  #scale = 1;
  #view: ZoomTransform = zoomIdentity;
  #marks: Mark[] = [];
  #pressed: Point = [0, 0];
  readonly #sheet = svgElement("g");
  readonly #overlay = span({ overlay: true });
  readonly #zoom = zoom<HTMLElement, unknown>().clickDistance(DRAG_PIXELS);
  readonly #sizes = new ResizeObserver(() => this.#fit());

  constructor(
    readonly box: HTMLElement,
    readonly world: World,
    options: MapOptions,
  ) {
    this.#options = options;
    const svg = svgElement("svg");
    svg.setAttribute("class", "gq-map");
    svg.setAttribute("aria-hidden", "true");
    svg.append(this.#sheet);
    box.append(svg, this.#overlay);
    this.#zoom.on("zoom", ({ transform }) => {
      this.#view = transform;
      this.#place();
    });
    if (!options.isStill) this.#listen();
    const frame = options.frame ?? frameAround(options.around ?? []);
    this.#open(options.onWorld ? WORLD : projectionFor(frame));
    if (options.onWorld && frame) this.#travel(frame);
    this.#sizes.observe(box);
  }

  #listen(): void {
    select(this.box).call(this.#zoom).on("dblclick.zoom", null);
    // A click's own position is rounded.
    this.box.addEventListener("pointerdown", ({ clientX, clientY }) => {
      const { x, y } = this.box.getBoundingClientRect();
      this.#pressed = [clientX - x, clientY - y];
    });
    this.box.addEventListener("click", () => {
      this.#pick(this.#pressed);
      const isFarOff =
        this.#projection === WORLD && this.#view.k === 1 && this.box.clientWidth < NARROW_PIXELS;
      if (this.#options.closesIn && isFarOff)
        this.#zoom.scaleBy(select(this.box), FIRST_TAP_ZOOM, this.#pressed);
    });
    this.box.addEventListener("keydown", (event) => {
      const [step, { k }] = [ARROWS[event.key], this.#view];
      if (step)
        this.#zoom.translateBy(select(this.box), (step[0] * ARROW_PIXELS) / k, (step[1] * ARROW_PIXELS) / k);
      else if ("+=-".includes(event.key)) this.zoomBy(event.key === "-" ? 0.5 : 2);
      else if (event.key === "Enter" && this.#options.onpick) this.#pick(this.#middle);
      else return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  get #middle(): Point {
    return [this.box.clientWidth / 2, this.box.clientHeight / 2];
  }

  #open(projection: Projection): void {
    this.#projection = projection;
    // A still map draws only what can be in sight, however wide its box.
    const reach = this.#options.isStill ? 4 * projection.opening[0] : Infinity;
    const shapes = this.world.shapes.filter(
      ({ classes }) => projection === WORLD || !/gq-ocean\b/.test(classes),
    );
    this.#sheet.replaceChildren(...shapes.flatMap((shape) => pathOf(shape, projection, reach) ?? []));
    this.show(this.#options);
    this.#fit();
    this.#zoom.transform(select(this.box), zoomIdentity);
  }

  #travel([lat, lon, degrees]: Frame): void {
    const [x, y] = this.#pixelOf(onSheet([lat, lon]));
    const radius = (RADIUS * degrees * Math.PI * this.#scale) / 180;
    this.#zoom.scaleTo(select(this.box), Math.min(...this.#middle) / radius);
    this.#zoom.translateTo(select(this.box), x, y);
  }

  #fit(): void {
    const [[x, y], { opening, extent }] = [this.#middle, this.#projection];
    this.#scale = Math.min(x / opening[0], y / opening[1]) || 1;
    const [across, down] = [extent[0] * this.#scale, extent[1] * this.#scale];
    const widest = this.#projection === WORLD ? 1 : Math.min(1, (1.5 * y) / down);
    this.#zoom.scaleExtent([widest, Math.max(2, MOST_PIXELS_A_UNIT / this.#scale)]).translateExtent([
      [x - across, y - down],
      [x + across, y + down],
    ]);
    this.#place();
  }

  #pixelOf([east, north]: Point): Point {
    const [x, y] = this.#middle;
    return this.#view.apply([x + east * this.#scale, y - north * this.#scale]);
  }

  #place(): void {
    const [[x, y], scale] = [this.#pixelOf([0, 0]), this.#scale * this.#view.k];
    this.#sheet.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
    for (const { element, point, width } of this.#marks) {
      const [east, north] = point ?? [0, 0];
      Object.assign(element.style, { left: `${x + east * scale}px`, top: `${y - north * scale}px` });
      if (width) element.style.width = `${width * scale}px`;
    }
    spreadTags(this.#overlay);
  }

  #pick(pixel: Point): void {
    const { onpick, snaps = true } = this.#options;
    const [[x, y], scale] = [this.#pixelOf([0, 0]), this.#scale * this.#view.k];
    const point: Point = [(pixel[0] - x) / scale, (y - pixel[1]) / scale];
    const position = this.#projection.position(point);
    if (!onpick || !position) return;
    const under = countryAt(this.world.shapes, onSheet(position));
    const away = (speck: Position) => {
      const at = this.#projection.point(speck);
      return at ? Math.hypot(at[0] - point[0], at[1] - point[1]) * scale : Infinity;
    };
    const [nearest] = Object.entries(this.world.specks).sort((a, b) => away(a[1]) - away(b[1]));
    // On land a dot takes only the clicks that fall on it, or Italy could hardly be hit.
    if (snaps && nearest && away(nearest[1]) < (under ? SNAP_PIXELS / 3 : SNAP_PIXELS))
      onpick(nearest[1], nearest[0]);
    else onpick([Number(position[0].toFixed(2)), Number(position[1].toFixed(2))], under);
  }

  show(options: MapOptions): void {
    this.#options = options;
    const { lit = [], fills = {}, pins = [], isStill } = options;
    for (const path of this.#sheet.querySelectorAll<SVGPathElement>("[data-code]")) {
      const code = path.dataset.code ?? "";
      path.classList.toggle("gq-lit", lit.includes(code));
      path.style.fill = lit.includes(code) ? "" : (fills[code] ?? "");
    }
    const { point } = this.#projection;
    const specks = Object.entries(isStill ? {} : this.world.specks).map(([code, position]) => {
      const element = span({ speck: true, lit: lit.includes(code) });
      element.dataset.code = code;
      element.style.background = fills[code] ?? "";
      return { element, point: point(position) };
    });
    const circles = pins.flatMap(({ position, radius_km }) =>
      radius_km
        ? { element: span({ radius: true }), point: point(position), width: (2 * radius_km) / KM_A_UNIT }
        : [],
    );
    const pinned = pins.map((pin) => ({ element: pinElement(pin), point: point(pin.position) }));
    this.#marks = [...specks, ...circles, ...pinned].filter((mark) => mark.point);
    this.#overlay.replaceChildren(...this.#marks.map((mark) => mark.element));
    this.#place();
  }

  /** Out from the widest view of a region lies the world. */
  zoomBy(factor: number): void {
    const isWidest = this.#view.k <= this.#zoom.scaleExtent()[0] * 1.01;
    if (factor < 1 && isWidest && this.#projection !== WORLD) this.#open(WORLD);
    else this.#zoom.scaleBy(select(this.box), factor);
  }

  close(): void {
    this.#sizes.disconnect();
  }
}
