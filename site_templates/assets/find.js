// The find page: the whole game for a word, each row linked to its place in the tree.
"use strict";
{
  const { element, countOf } = Tiles;
  const MOST_SUGGESTIONS = 12;
  const field = document.getElementById("word");
  const result = document.getElementById("result");
  const hashOf = (text) => `#${encodeURIComponent(text)}`;

  function gameFor(word) {
    const rows = Tree.play(word);
    if (!rows)
      return [
        element("p", { class: "notice" }, "This word is not a listed answer, and this tree has no branch for it."),
      ];
    const items = rows.map((row, turn) => {
      const earlier = rows.slice(0, turn);
      const inTree = element(
        "a",
        { href: Tree.address(earlier.map(({ colours }) => colours)) },
        Tiles.row(row.word.letters, row.colours),
      );
      const href = `index.html${Game.toHash({ ...Game.start(Tree.hard), rows: earlier })}`;
      return element(
        "li",
        {},
        inTree,
        element("a", { href, class: "play-on", "aria-label": `Play from guess ${turn + 1}` }, "Play"),
      );
    });
    const late = rows.length > Tree.cap ? `, which is over the limit of ${Tree.cap}` : "";
    const took = `${countOf(rows.length, "guess", "guesses")}${late}. Tap a row to see it in the tree.`;
    const unlisted = word.listed ? "" : element("p", { class: "notice" }, "This word is not a listed answer.");
    return [element("p", {}, took), element("ol", { class: "board" }, ...items), unlisted];
  }

  function suggestions(typed) {
    const start = Tree.fold(typed);
    const matches = Tree.words.filter((word) => word.plain.join("").startsWith(start));
    if (!matches.length) return [element("p", { class: "notice" }, Tree.refusal(typed))];
    const links = matches
      .sort((a, b) => b.listed - a.listed)
      .slice(0, MOST_SUGGESTIONS)
      .map((word) => element("a", { href: hashOf(word.text) }, Tiles.word(word.text)));
    return [element("p", { class: "chips" }, ...links)];
  }

  function show() {
    const typed = field.value.trim().normalize("NFC");
    const word = Tree.find(typed);
    result.replaceChildren(...(word ? gameFor(word) : typed ? suggestions(typed) : []));
    if (typed || location.hash) history.replaceState(null, "", hashOf(word?.text ?? typed));
  }

  function showFromAddress() {
    try {
      field.value = decodeURIComponent(location.hash.slice(1));
    } catch {
      field.value = location.hash.slice(1);
    }
    show();
  }

  document.getElementById("search").addEventListener("submit", (event) => {
    event.preventDefault();
    show();
  });
  field.addEventListener("input", show);
  addEventListener("hashchange", showFromAddress);
  showFromAddress();
}
