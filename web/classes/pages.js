import { PAGES } from "../pages.js";
import { classes } from "./classes.js";
import { listPreview } from "./list-preview.ts";
import { oneClass } from "./one-class.js";

Object.assign(PAGES, { class_list: listPreview, classes, class: oneClass });
