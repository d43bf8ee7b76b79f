// node pictures.mjs APP_FOLDER SITE_FOLDER BITMAPS_JSON: writes the court figures and the PNG files.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";

const [app, site, bitmaps] = process.argv.slice(2);
const PALETTE = { "#44F": "#24407f", red: "#c4232c", "#FC4": "#ecbc4c" };

// The figures come as React components. With this in React's place, they return plain trees.
const shim = "const _extends = Object.assign, React = {createElement: (tag, props, ...kids) => ({tag, props, kids})};";
const source = readFileSync(new URL(import.meta.resolve("@letele/playing-cards/dist/index.esm.js")), "utf8");
const deck = await import(`data:text/javascript;base64,${btoa(shim + source.replace(/^import .*$/gm, ""))}`);

function markup({ tag, props, kids }) {
  const attributes = Object.entries(props ?? {}).map(([name, value]) => {
    const attribute = name.replace("xlinkHref", "href").replace(/^(stroke|fill|clip)([A-Z])/, (_, a, b) => `${a}-${b.toLowerCase()}`);
    return ` ${attribute}="${PALETTE[value] ?? value}"`;
  });
  return `<${tag}${attributes.join("")}>${kids.filter(Boolean).map(markup).join("")}</${tag}>`;
}

mkdirSync(`${app}/courts`);
for (const suit of "SHDC") {
  for (const rank of "JQK") {
    // Keep only the figure. The card's edge, index and suit are the style sheet's, in the player's colours.
    const isFigure = (node) => node?.tag === "defs" || (node?.tag === "use" && node.props.width > 100);
    const body = deck[suit + rank.toLowerCase()]({}).kids.filter(isFigure).map(markup).join("");
    const frame = '<rect x="-83" y="-131" width="166" height="262" rx="5" fill="none" stroke="#c9b37c" stroke-width="2"/>';
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-85 -133 170 266" preserveAspectRatio="none">`;
    writeFileSync(`${app}/courts/${rank}${suit}.svg`, `${svg}${body}${frame}</svg>`);
  }
}

mkdirSync(`${site}/icons`);
for (const { path, size, svg } of JSON.parse(bitmaps)) {
  const options = { fitTo: { mode: "width", value: size }, font: { loadSystemFonts: false } };
  writeFileSync(`${site}/${path}`, new Resvg(svg, options).render().asPng());
}
