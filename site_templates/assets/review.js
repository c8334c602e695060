// The review page: the form, the address, the spoiler warning and sharing.
"use strict";
{
  const byId = (id) => document.getElementById(id);
  const MOST_ROWS = 30;
  const reviewRows = Reviewer.create();
  let current, summary, seenColours;

  function showOnly(...ids) {
    for (const id of ["spoiler", "ask", "result"]) byId(id).hidden = !ids.includes(id);
    byId("problem").textContent = byId("shared").textContent = "";
    current = undefined;
  }

  function draw(review) {
    const isComplete = ReviewView.isComplete(review);
    byId("rows").replaceChildren(...review.rows.map(ReviewView.card));
    byId("sum").textContent = isComplete ? `${ReviewView.equation(review)}.` : "Working out the best play…";
    byId("chart").replaceChildren(isComplete ? ReviewView.chart(review) : "");
    byId("share-summary").disabled = !isComplete;
    summary = isComplete && ReviewView.summary(review);
  }

  /** Review what the form has, or return why not. */
  function review(isStep) {
    const typed = byId("words")
      .value.split(Tree.alphabet.has(",") ? /\s+/ : /[\s,;]+/)
      .filter(Boolean);
    const named = byId("answer").value.trim();
    const unknown = [...typed, named].find((text) => text && !Tree.find(text));
    if (unknown) return Tree.refusal(unknown);
    if (!typed.length || typed.length > MOST_ROWS)
      return `Type the words that you played, in order: 1 to ${MOST_ROWS}.`;
    const [words, answer, hard] = [typed.map(Tree.find), Tree.find(named || typed.at(-1)), byId("hard").checked];
    if (words.slice(0, -1).includes(answer)) return `The game ended with “${answer.text}”, so no word can follow it.`;
    const rows = words.map((word) => ({ word, colours: Rules.colour(word.codes, answer.codes) }));
    if (seenColours?.length === rows.length && rows.some((row, index) => row.colours !== seenColours[index])) {
      return `“${answer.text}” would not give the colours that you entered.`;
    }

    const hash = ReviewAddress.shared(words, answer, hard);
    Stored.forTab.set("reviewed", hash);
    byId("assumed").textContent = named ? "" : `Your last word, “${answer.text}”, is taken as the answer.`;
    history[isStep && hash !== location.hash ? "pushState" : "replaceState"]({ seen: true }, "", hash);
    showOnly("ask", "result");
    current = rows;
    reviewRows(rows, hard, (known) => current === rows && draw(known)).catch(() => {
      byId("sum").textContent = "The search failed in this browser.";
    });
  }

  function start(isStep) {
    showOnly("ask");
    byId("problem").textContent = review(isStep) ?? "";
  }

  function load() {
    const game = ReviewAddress.read(location.hash);
    byId("words").value = game?.words.join(" ") ?? "";
    byId("answer").value = game?.answer ?? "";
    byId("hard").checked = Tree.hard || !!game?.flags.includes("+hard");
    seenColours = game?.flags
      .find((flag) => flag.startsWith("+open"))
      ?.split("-")
      .slice(1);
    const isSeen = history.state?.seen || Stored.forTab.get("reviewed") === location.hash;
    showOnly("ask");
    if (!game) byId("problem").textContent = "This address is damaged. Type the words instead.";
    else if (seenColours) byId("problem").textContent = "Type the answer that the game showed you.";
    else if (game.flags.includes("+mine") || (isSeen && game.words.length)) start(false);
    else if (game.words.length) showOnly("spoiler");
    byId("answer").required = !!seenColours;
  }

  async function share(text) {
    try {
      if (navigator.share) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      byId("shared").textContent = `Copied:\n${text}`;
    } catch (error) {
      if (error.name !== "AbortError") byId("shared").textContent = `Copy this:\n${text}`;
    }
  }

  byId("ask").addEventListener("submit", (event) => {
    event.preventDefault();
    start(true);
    if (current) {
      document.activeElement.blur(); // puts a phone's keyboard away
      byId("result").scrollIntoView({ block: "start" });
    }
  });
  byId("hard").addEventListener("change", () => current && start(true));
  byId("reveal").addEventListener("click", () => start(false));
  byId("share-link").addEventListener("click", () => share(location.href));
  byId("share-summary").addEventListener("click", () => share(summary));
  addEventListener("hashchange", load);
  load();
}
