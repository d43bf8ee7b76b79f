// node catalogues.mjs PO_FILE…: prints the files as JSON. The build has Node's packages, but none of Python's.
import { readFileSync } from "node:fs";
import { po } from "gettext-parser";

console.log(JSON.stringify(process.argv.slice(2).map((path) => po.parse(readFileSync(path)))));
