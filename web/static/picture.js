// Paints the table before Python runs: the player's last board, or on a first visit a real first deal.
const OPENINGS = __OPENINGS__; // easy banked games, by suit count: each a number, its face-up cards and a proof

function ghost(parent, face) {
  const card = parent.appendChild(document.createElement("div"));
  card.className = "card ghost";
  card.ariaHidden = "true";
  card.append(document.createElement("i"));
  if (face) card.dataset.face = face;
  return card;
}

function paint({ columns, rows, finished, figures }) {
  for (const card of document.querySelectorAll(".ghost")) card.remove();
  document.querySelectorAll(".column").forEach((column, index) => {
    columns[index].forEach(([face, offset, classes = [], strip, hidden], row) => {
      const card = ghost(column, face);
      card.classList.add(...classes);
      card.style.setProperty("--offset", offset ?? "");
      card.style.setProperty("--row", row);
      card.style.setProperty("--strip", strip ?? "");
      if (hidden) card.dataset.count = hidden;
    });
  });
  for (let row = 0; row < rows; row++) ghost(byId("stock")).style.setProperty("--row", row);
  finished.forEach((face, index) => ghost(byId("spaces").children[index], face));
  for (const [id, text] of Object.entries(figures)) document.querySelector(`#figures #${id}`).textContent = text;
  early.picture = columns.map((cards) => cards.map(([face]) => face));
}

function paintOpening(suits) {
  const [number, faces, proof] = OPENINGS[suits][Math.floor(Math.random() * OPENINGS[suits].length)];
  const columns = faces.map((face, index) => [...Array(index < 4 ? 5 : 4).fill([""]), [face]]);
  paint({ columns, rows: 5, finished: [], figures: { "game-number": number, suits } });
  Object.assign(early, { opening: { suits, number, proof }, inputs: [] });
  byId("message").textContent = byId("message").dataset.welcome;
  for (const choice of byId("offers").querySelectorAll("[data-suits]")) choice.hidden = choice.dataset.suits == suits;
}

// web/browser/board/preview.py writes the last board. It is only a picture, so any fault in it is ignored.
function paintTable() {
  paint({ columns: Array(10).fill([]), rows: 5, finished: [], figures: {} });
  let stored = {};
  try {
    stored = localStorage;
    const preview = JSON.parse(stored.getItem("spider.preview"));
    document.documentElement.className = preview.look;
    if ((preview.language ?? "en") !== languages.tag) delete preview.figures["game-label"];
    if (!location.search || location.search === preview.link) paint(preview);
  } catch {}
  const suits = (location.search || "?suits=1").match(/^\?suits=([124])$/)?.[1];
  if (suits && !Object.keys(stored ?? {}).some((key) => key.startsWith("spider."))) paintOpening(Number(suits));
}
