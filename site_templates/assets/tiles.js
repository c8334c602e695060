// Building elements. Words only ever enter the page as text nodes.
"use strict";
const Tiles = (() => {
  const MEANINGS = { B: "absent", Y: "elsewhere", G: "correct", any: "any colour" };

  function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  /** An element in the language and direction of the words. */
  const { language, direction } = document.documentElement.dataset;
  const spoken = (tag, kind, ...children) =>
    element(tag, { class: kind, ...(language && { lang: language, dir: direction }) }, ...children);
  const word = (text) => spoken("span", "word", text);
  const countOf = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

  function row(letters, colours) {
    const label = `${letters.join("")}: ${Array.from(colours, (tile) => MEANINGS[tile]).join(", ")}`;
    const tiles = letters.map((letter, place) => element("i", { class: colours[place] }, letter));
    return Object.assign(spoken("span", "row", ...tiles), { role: "img", ariaLabel: label });
  }

  /** A row of buttons that step through `states`. `colours` is live; change it through `set`. */
  function picker(letters, states, label, onChange) {
    const colours = letters.map(() => states[0]);
    const buttons = letters.map((letter) => element("button", { type: "button" }, letter));
    const paint = (place) => {
      buttons[place].className = colours[place];
      const name = `Letter ${place + 1}, ${letters[place]}: ${MEANINGS[colours[place]]}`;
      buttons[place].setAttribute("aria-label", name);
    };
    const set = (place, state) => {
      colours[place] = state;
      paint(place);
      onChange();
    };
    buttons.forEach((button, place) => {
      paint(place);
      button.addEventListener("click", () => set(place, states[(states.indexOf(colours[place]) + 1) % states.length]));
      button.addEventListener("keydown", (event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (step && !event.altKey) buttons[place + step]?.focus();
      });
    });
    const group = Object.assign(spoken("div", "row", ...buttons), { role: "group", ariaLabel: label });
    return { element: group, buttons, colours, set };
  }

  return { element, spoken, direction, word, countOf, row, picker, MEANINGS };
})();
