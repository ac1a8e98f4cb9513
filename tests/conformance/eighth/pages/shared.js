import { root } from "../shared.js";

export * from "../shared.js";

root.style.minHeight = "560px"; // its calendars are taller
