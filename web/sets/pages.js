import { corrections } from "../corrections.js";
import { PAGES } from "../pages.js";
import { editor } from "./editor.js";
import { importing } from "./importing.js";
import { shelf } from "./shelf.ts";
import { mapImport } from "./map-import.ts";

Object.assign(PAGES, { corrections, editor, sets: shelf, import: importing, map_import: mapImport });
