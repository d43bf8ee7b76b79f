// Chooses the language before the first paint, fetches its catalogue, and puts the shell into its words.
// web/browser/locale.py reads `languages` afterwards. The build fills in the names between underscores.
{
  const NAMES = __LANGUAGES__; // each language's own name, by its tag
  const PATIENCE_MS = 15_000;
  const folder = new URL("words/", document.currentScript.src);
  const root = document.documentElement;
  const base = (tag) => tag.split("-")[0];
  const attempt = (read) => { try { return read(); } catch {} };

  // pt_br, pt-PT and pt all mean pt-BR, while that is the only Portuguese.
  function nearest(text) {
    const wanted = String(text).toLowerCase().replaceAll("_", "-").match(/[a-z0-9-]+/)?.[0] ?? "";
    const tags = Object.keys(NAMES);
    return tags.find((tag) => tag.toLowerCase() === wanted) ?? tags.find((tag) => base(tag) === base(wanted));
  }
  const preferred = () => navigator.languages.map(nearest).find(Boolean) ?? "en";

  // A link's language belongs to this visit and its reloads, so it moves from the address to the history.
  function takeFromLink() {
    const decoded = (text) => attempt(() => decodeURIComponent(text)) ?? text;
    const asked = decoded(location.search).match(/[?&](?:amp;)*\s*lang=([^&]*)/i)?.[1].trim();
    if (!asked) return "";
    const rest = location.search.slice(1).split("&").filter((part) => !/^\??(amp;)*lang=[^&]*$/i.test(decoded(part)));
    const address = location.pathname + (rest.length ? `?${rest.join("&")}` : "") + location.hash;
    history.replaceState({ ...history.state, language: nearest(asked) }, "", address);
    return nearest(asked) ? "" : asked;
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
  const first = [history.state?.language, chosen].find((tag) => Object.hasOwn(NAMES, tag)) ?? preferred();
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
      history.replaceState({ ...history.state, language: undefined }, "");
    },

    // With the browser's region if it speaks this language, so that en-GB has its own dates.
    locale() {
      const own = navigator.languages.find((tag) => base(tag) === base(languages.tag));
      return new Intl.Locale(languages.tag, { region: attempt(() => new Intl.Locale(own).region) });
    },
  });

  const arriving = fetched(first).catch(() => {});
  if (first !== "en") [root.lang, root.dataset.wordless, document.title] = [first, "", ""];
}
