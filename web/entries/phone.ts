import { start } from "../phone/phone.js";

if (!document.documentElement.hasAttribute("data-too-old")) start();
