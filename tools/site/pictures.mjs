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
    // Keep the figure and its large pips. The card's edge and index are drawn by the style sheet.
    const isFigure = (node) => node.tag === "defs" || (node.tag === "use" && node.props.width > 50);
    const parts = deck[suit + rank.toLowerCase()]({}).kids.filter(Boolean);
    const turned = parts.filter((node) => node.tag === "g").map((node) => ({ ...node, kids: node.kids.filter(isFigure) }));
    const body = [...parts.filter(isFigure), ...turned].map(markup).join("");
    const frame = '<rect x="-90" y="-132" width="180" height="264" rx="7" fill="none" stroke="#c9b37c" stroke-width="2"/>';
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-92 -134 184 268" preserveAspectRatio="none">`;
    writeFileSync(`${app}/courts/${rank}${suit}.svg`, `${svg}${body}${frame}</svg>`);
  }
}

mkdirSync(`${site}/icons`);
for (const { path, size, svg } of JSON.parse(bitmaps)) {
  const options = { fitTo: { mode: "width", value: size }, font: { loadSystemFonts: false } };
  writeFileSync(`${site}/${path}`, new Resvg(svg, options).render().asPng());
}
