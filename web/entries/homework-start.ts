// The one script that the homework page holds unpacked.

import { install } from "../homework/packed.ts";

if (!document.documentElement.hasAttribute("data-too-old")) {
  install("style", "styles");
  install("script", "script");
}
