import { corrections } from "../corrections.js";
import { PAGES } from "../pages.js";
import { editor } from "./editor.js";
import { freezing } from "./freezing.ts";
import { importing } from "./importing.js";
import { shelf } from "./shelf.ts";
import { mapImport } from "./map-import.ts";

Object.assign(PAGES, { corrections, editor, freeze: freezing, sets: shelf, import: importing, map_import: mapImport });
