import { start } from "../homework/app.ts";

if (!document.documentElement.hasAttribute("data-too-old")) start();
