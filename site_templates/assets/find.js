// The find page: the whole game for a word, each row linked to its place in the tree.
"use strict";
{
  const { element, countOf } = Tiles;
  const MOST_SUGGESTIONS = 12;
  const field = document.getElementById("word");
  const result = document.getElementById("result");
  const hashOf = (text) => `#${encodeURIComponent(text)}`;

  function gameFor(word) {
    const items = [];
    const path = [];
    for (let node = Tree.root; node; node = node.next.get(Rules.toPattern(path.at(-1)))) {
      const colours = Rules.colour(node.guess.codes, word.codes);
      const link = element("a", { href: Tree.address(path) }, Tiles.row(node.guess.letters, colours));
      items.push(element("li", {}, link));
      path.push(colours);
      if (node.guess === word) {
        const late = path.length > Tree.cap ? `, which is over the limit of ${Tree.cap}` : "";
        const took = `${countOf(path.length, "guess", "guesses")}${late}. Tap a row to see it in the tree.`;
        const unlisted = word.listed ? "" : element("p", { class: "notice" }, "This word is not a listed answer.");
        return [element("p", {}, took), element("ol", { class: "board" }, ...items), unlisted];
      }
    }
    return [element("p", { class: "notice" }, "This word is not a listed answer, and this tree has no branch for it.")];
  }

  function suggestions(typed) {
    const start = typed.toLowerCase();
    const matches = Tree.words.filter((word) => word.text.startsWith(start));
    if (!matches.length) return [element("p", { class: "notice" }, `“${typed}” is not an accepted word.`)];
    const links = matches
      .sort((a, b) => b.listed - a.listed)
      .slice(0, MOST_SUGGESTIONS)
      .map((word) => element("a", { href: hashOf(word.text) }, word.text));
    return [element("p", { class: "chips" }, ...links)];
  }

  function show() {
    const typed = field.value.trim().normalize("NFC");
    const word = Tree.find(typed);
    result.replaceChildren(...(word ? gameFor(word) : typed ? suggestions(typed) : []));
    if (word) history.replaceState(null, "", hashOf(word.text));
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
