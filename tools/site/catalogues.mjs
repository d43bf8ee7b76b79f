// node catalogues.mjs PO_FILE…: prints the files as JSON. The build has Node's packages, but none of Python's.
import { readFileSync } from "node:fs";
import { po } from "gettext-parser";

// Some editors on Windows start a file with a byte-order mark, which the parser would refuse.
const withoutMark = (bytes) => (bytes.toString("utf8", 0, 3) === "\ufeff" ? bytes.subarray(3) : bytes);

console.log(JSON.stringify(process.argv.slice(2).map((path) => po.parse(withoutMark(readFileSync(path))))));
