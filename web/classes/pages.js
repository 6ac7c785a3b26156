import { PAGES } from "../pages.js";
import { classes } from "./classes.js";
import { oneClass } from "./one-class.js";

Object.assign(PAGES, { classes, class: oneClass });
