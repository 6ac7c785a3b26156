// The light map's shapes: which layers lie on the canvas, and how each place is coloured.

import { boxPath, type Drawn, drawLayer, oceanPath, type Sight, svgElement } from "./drawing.ts";
import { DETAIL, type Fetch, inDetail, type Layer, layerOf, type Shape } from "./layer.ts";
import { type Projection, WORLD } from "./projection.ts";

const COARSEST_PIXELS = 1.6; // past which a layer's finer drawing is fetched
// From the bottom up. Any other sort lies on top.
const ORDER = "sea country continent territory island desert range lake river line".split(" ");

export interface Source {
  fetch: Fetch;
  hasDetail: boolean;
}

export class Canvas {
  readonly main = svgElement("g");
  readonly insets = svgElement("g");
  drawn: Drawn[] = [];
  layers: Layer[] = [];
  /** The one that a question is about, where that is not the world. */
  own: Layer | undefined;
  #finer = new Map<Layer, Layer>();

  constructor(readonly source: Source) {}

  async load(map: string | null | undefined, others: string[], onWorld?: boolean): Promise<void> {
    const get = (key: string) => layerOf(key, this.source.fetch);
    const [own, ...rest] = await Promise.all([map && map !== "world" ? get(map) : null, ...others.map(get)]);
    const world = !own || own.on_world || onWorld ? await get("world") : null;
    const height = ({ sort }: Layer) => ORDER.indexOf(sort) >>> 0;
    this.own = own ?? undefined;
    this.layers = [world, own, ...rest].flatMap((each) => each ?? []).sort((a, b) => height(a) - height(b));
  }

  #coarse(pixelsADegree: number): Layer[] {
    const isCoarse = ({ grain, sort }: Layer) => grain * pixelsADegree > COARSEST_PIXELS && sort !== "peak";
    return this.source.hasDetail ? this.layers.filter(isCoarse) : [];
  }

  /** Fetches what so close a view needs, and says whether it needs any. */
  async loadDetail(pixelsADegree: number): Promise<boolean> {
    const coarse = this.#coarse(pixelsADegree);
    for (const layer of coarse.filter((each) => !this.#finer.has(each))) {
      const finer = await layerOf(layer.key + DETAIL, this.source.fetch);
      if (finer) this.#finer.set(layer, inDetail(layer, finer));
    }
    return coarse.length > 0;
  }

  draw(projection: Projection, sight: Sight, pixelsADegree: number): void {
    const [coarse, digits] = [
      this.#coarse(pixelsADegree),
      pixelsADegree > 8 * projection.unitsADegree ? 3 : 2,
    ];
    const best = (layer: Layer) => (coarse.includes(layer) && this.#finer.get(layer)) || layer;
    this.drawn = this.layers.flatMap((layer) => drawLayer(best(layer), projection, sight, digits));
    const paths = (isInset: boolean) =>
      this.drawn.filter(({ inset }) => Boolean(inset) === isInset).map(({ path }) => path);
    this.main.replaceChildren(...(projection === WORLD ? [oceanPath()] : []), ...paths(false));
    this.insets.replaceChildren(...projection.insets.map(boxPath), ...paths(true));
  }

  /** On a question's own map, the world beneath it is only its surroundings. */
  get pickable(): Drawn[] {
    return this.drawn.filter(({ shape, layer }) => shape.mark && (!this.own || layer.key === this.own.key));
  }

  /** Those that can be picked, in sight or not. */
  get places(): Shape[] {
    return (this.own ? [this.own] : this.layers).flatMap(({ shapes }) => shapes.filter(({ mark }) => mark));
  }

  colour(lit: Set<string | undefined>, fills: Record<string, string>): void {
    for (const { shape, path } of this.drawn.filter((each) => each.shape.mark)) {
      const isLit = lit.has(shape.mark) || lit.has(shape.code ?? "-");
      const fill = isLit ? "" : (fills[shape.code ?? shape.mark ?? ""] ?? "");
      path.classList.toggle("gq-lit", isLit);
      path.classList.toggle("gq-filled", Boolean(fill));
      path.style[shape.form === "area" ? "fill" : "stroke"] = fill;
    }
  }
}
