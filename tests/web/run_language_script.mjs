// node run_language_script.mjs JSON: runs language.js for each reader, and prints what it chose for them.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

const script = new URL("../../web/static/language.js", import.meta.url);
// Firefox before 153 is like this.
const FORGET_WEEKS = "delete Intl.Locale.prototype.getWeekInfo; delete Intl.Locale.prototype.weekInfo;";

async function visit({ offered, preferred, query = "", knowsWeeks = true }) {
  const page = {
    URL,
    AbortSignal,
    navigator: { languages: preferred },
    location: { search: query, pathname: "/", hash: "" },
    history: { state: null, replaceState: (state) => (page.history.state = state) },
    document: { currentScript: { src: script.href }, documentElement: { dataset: {} }, querySelector: () => ({}) },
    fetch: async () => new Response("{}"),
    addEventListener() {},
  };
  page.window = page;
  const names = JSON.stringify(Object.fromEntries(offered.map((tag) => [tag, tag])));
  runInNewContext((knowsWeeks ? "" : FORGET_WEEKS) + readFileSync(script, "utf8").replace("__LANGUAGES__", names), page);
  const { languages } = page;
  await languages.begin();
  const date = new Date(2027, 2, 9).toLocaleDateString(String(languages.locale()), { dateStyle: "long" });
  return { tag: languages.tag, locale: String(languages.locale()), date, weekday: languages.firstWeekday() };
}

console.log(JSON.stringify(await Promise.all(JSON.parse(process.argv[2]).map(visit))));
