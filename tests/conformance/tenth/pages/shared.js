export * from "../shared.js";

// The build drops the fonts that stylesheets name, so a library's icon font is loaded from its bytes.
export const addFont = (family, bytes) => document.fonts.add(new FontFace(family, bytes));
