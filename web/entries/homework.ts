import { start } from "../homework/app.ts";

start();
