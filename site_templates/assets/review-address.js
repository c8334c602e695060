// A game in the address of the review page. What is shared is scrambled, so a link spoils nothing.
"use strict";
const ReviewAddress = (() => {
  function plain(words, answer, hard) {
    const text = (word) => encodeURIComponent(word.text);
    const named = answer && answer !== words.at(-1) && `=${text(answer)}`;
    return [hard && "+hard", ...words.map(text), named].filter(Boolean).join("/");
  }

  /** From Play: the player has seen these rows. If the answer is yet to be typed, `+open` has their colours. */
  function mine(rows, answer, hard) {
    const open = answer ? "" : `+open-${rows.map((row) => row.colours).join("-")}/`;
    return `#+mine/${open}${plain(
      rows.map((row) => row.word),
      answer,
      hard,
    )}`;
  }
  const shared = (...game) => `#,${btoa(plain(...game)).replaceAll("=", "")}`;

  /** The words are as text, since the lists may have changed. Null if the address is damaged. */
  function read(hash) {
    try {
      const parts = (hash[1] === "," ? atob(hash.slice(2)) : hash.slice(1)).split("/").filter(Boolean);
      return {
        words: parts.filter((part) => !/^[+=]/.test(part)).map(decodeURIComponent),
        answer: decodeURIComponent(parts.find((part) => part[0] === "=")?.slice(1) ?? ""),
        flags: parts.filter((part) => part[0] === "+"),
      };
    } catch {
      return null;
    }
  }

  return { mine, shared, read };
})();
