// Chooses the language before the first paint, fetches its catalogue, and puts the shell into its words.
// web/browser/locale.py reads `languages` afterwards. The build fills in the names between underscores.
{
  const NAMES = __LANGUAGES__; // each language's own name, by its tag
  const PATIENCE_MS = 15_000;
  // The regions whose week does not start on Monday, from Unicode's CLDR. Firefox's Intl lacks them before 153.
  const WEEK_STARTS = {
    5: "MV",
    6: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    7: `AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH
        MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`,
  };
  const folder = new URL("words/", document.currentScript.src);
  const root = document.documentElement;
  const attempt = (read) => { try { return read(); } catch {} };

  // Reads a tag, however it is spelled. One that is not valid counts as its first part, or as nothing.
  function parse(text) {
    const tag = String(text).replaceAll("_", "-").match(/[a-z0-9-]+/i)?.[0] ?? "";
    return attempt(() => new Intl.Locale(tag)) ?? attempt(() => new Intl.Locale(tag.split("-")[0]));
  }

  // Returns the reader's locales, with the script and region filled in. A bare language only repeats an
  // earlier tag of that language: Chrome adds "zh" after "zh-TW", and that is no request for Simplified Chinese.
  function readersLocales(tags = navigator.languages) {
    const locales = tags.map(parse).filter(Boolean);
    const firstOf = (language) => locales.find((locale) => locale.language === language);
    return locales.map((locale) => (locale.script || locale.region ? locale : firstOf(locale.language)).maximize());
  }

  // Returns the tag of the first locale's language that the game has in the reader's script, with the same
  // region if there is a choice. Another script is the last resort.
  function nearest(locales) {
    const offered = Object.keys(NAMES).sort().map((tag) => [tag, parse(tag)?.maximize()]);
    const match = (wanted, ...parts) => offered.find(([, own]) => parts.every((part) => own?.[part] === wanted[part]))?.[0];
    const inScript = (wanted) => match(wanted, "language", "script", "region") ?? match(wanted, "language", "script");
    return [...locales.map(inScript), ...locales.map((wanted) => match(wanted, "language"))].find(Boolean);
  }
  const preferred = () => nearest(readersLocales()) ?? "en";
  const readersRegion = () => readersLocales()[0]?.region ?? "US"; // whichever language the page is in

  // A link's language belongs to this visit and its reloads, so it moves from the address to the history.
  let linked = history.state?.language;
  const storeLinked = (address) => history.replaceState({ ...history.state, language: linked }, "", address);
  addEventListener("popstate", () => storeLinked()); // The player may have chosen another since that entry.

  function takeFromLink() {
    const decoded = (text) => attempt(() => decodeURIComponent(text)) ?? text;
    const asked = decoded(location.search).match(/[?&](?:amp;)*\s*lang=([^&]*)/i)?.[1].trim();
    if (!asked) return "";
    const rest = location.search.slice(1).split("&").filter((part) => !/^\??(amp;)*lang=[^&]*$/i.test(decoded(part)));
    const address = location.pathname + (rest.length ? `?${rest.join("&")}` : "") + location.hash;
    linked = nearest(readersLocales([asked]));
    storeLinked(address);
    return linked ? "" : asked;
  }

  async function fetched(tag) {
    if (tag === "en" && languages.tag === "en") return "{}"; // The page was built in it.
    const response = await fetch(new URL(`${tag}.json`, folder), { signal: AbortSignal.timeout?.(PATIENCE_MS) });
    if (!response.ok) throw new Error(`${tag}: ${response.status}`);
    return response.text();
  }

  // tools/site/shell.py marks where each word goes.
  function speak(tag, catalogue) {
    const { shell } = JSON.parse(catalogue);
    Object.assign(languages, { tag, catalogue });
    root.lang = tag;
    manifest.href = tag === "en" ? "manifest.webmanifest" : `manifest.${tag}.webmanifest`;
    document.title = shell?.TITLE ?? title;
    if (!shell) return;
    for (const element of document.querySelectorAll("[data-word]")) element.textContent = shell[element.dataset.word];
    for (const element of document.querySelectorAll("[data-words]")) {
      for (const [name, word] of element.dataset.words.split(" ").map((pair) => pair.split("="))) {
        element.setAttribute(name, shell[word]);
      }
    }
  }

  const [title, manifest] = [document.title, document.querySelector("link[rel=manifest]")];
  const unknown = takeFromLink();
  const chosen = attempt(() => JSON.parse(localStorage.getItem("spider.settings")).language);
  const first = [linked, chosen].find((tag) => Object.hasOwn(NAMES, tag)) ?? preferred();
  let switches = 0;
  const languages = (window.languages = {
    names: NAMES,
    unknown,
    tag: "en",
    catalogue: "{}",

    // boot.js calls this once the body is there. If the catalogue cannot be had, the game is in English.
    async begin() {
      const catalogue = await arriving;
      attempt(() => speak(first, catalogue));
      if (languages.tag === "en") speak("en", "{}");
      delete root.dataset.wordless;
    },

    async switchTo(choice) {
      const [tag, turn] = [Object.hasOwn(NAMES, choice) ? choice : preferred(), ++switches];
      const catalogue = await fetched(tag);
      if (turn !== switches) return; // A later choice has overtaken this one.
      speak(tag, catalogue);
      linked = undefined;
      storeLinked();
    },

    // Returns the locale for numbers and dates: the page's language as it is written in the reader's region.
    locale() {
      const region = readersRegion();
      const locale = new Intl.Locale(languages.tag, { region });
      const isKnown = parse(new Intl.DateTimeFormat(locale).resolvedOptions().locale).region;
      // Where Intl has no English for a region it uses the American, but most of the world puts the day first.
      return locale.language === "en" && !isKnown && region !== "US" ? new Intl.Locale("en-GB") : locale;
    },

    // Returns the day on which the reader's week starts, from 1 for Monday to 7 for Sunday.
    firstWeekday() {
      const region = readersRegion();
      const locale = new Intl.Locale("und", { region });
      const listed = Object.keys(WEEK_STARTS).find((day) => WEEK_STARTS[day].includes(region));
      return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? Number(listed ?? 1);
    },
  });

  const arriving = fetched(first).catch(() => {});
  if (first !== "en") [root.lang, root.dataset.wordless, document.title] = [first, "", ""];
}
