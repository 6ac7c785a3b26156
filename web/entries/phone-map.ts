import { LightMap } from "../map/light-map.ts";

Object.assign(window, { geoquizLightMap: LightMap });
