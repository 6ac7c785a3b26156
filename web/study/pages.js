import { pressOption } from "../options.js";
import { KEYS, PAGES } from "../pages.js";
import { drill } from "./drill.ts";
import { explore } from "./explore.js";
import { learners, study } from "./learner.js";
import { sitting } from "./sitting.js";

Object.assign(PAGES, { drill, explore, learners, study, sitting });
KEYS.sitting = pressOption;
