// How a game stands: read off the tree where it can be, and else searched for.
"use strict";
const Advice = (() => {
  const WORK_FOR_A_MOVE = { normal: 7e7, hard: 6e8 };
  const WORK_FOR_A_GUESS = 6e8;
  const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

  /** Where the rows lead, or null if no word fits them. Off the tree, there is no `node`. */
  function position(rows, hard = Tree.hard) {
    let all = Tree.words;
    let node = hard === Tree.hard ? Tree.root : undefined;
    for (const [index, { word, colours }] of rows.entries()) {
      if (!word || (Rules.wins(colours) && index < rows.length - 1)) return null;
      const pattern = Rules.toPattern(colours);
      all = all.filter((answer) => Rules.pattern(word.codes, answer.codes) === pattern);
      if (node?.guess !== word) node = undefined;
      else if (!Rules.wins(colours)) node = node.next.get(pattern);
    }
    if (!all.length) return null;
    const answers = all.filter((word) => word.listed);
    const solved = rows.length > 0 && Rules.wins(rows.at(-1).colours);
    return { rows, hard, words: answers.length ? answers : all, listed: answers.length > 0, solved, node };
  }

  /** An outlook: after `guess`, the guesses `expected` in the whole game and the `risk` of losing. */
  function outlook({ rows, words }, guess, { lost, total, exact }) {
    const mass = sum(words, (word) => word.weight);
    return { guess, expected: rows.length + total / mass, risk: lost / mass, exact };
  }

  function fromTree(at, exact) {
    let [lost, total] = [0, 0];
    for (const word of at.words) {
      const length = Tree.play(word, at.node)?.length ?? Tree.cap + 1;
      total += word.weight * length;
      if (at.rows.length + length > Tree.cap) lost += word.weight;
    }
    return outlook(at, at.node.guess, { lost, total, exact });
  }

  const isFixed = (word) => Tree.opening.slice(0, -1).includes(word);
  /** Whether the tree is proven best after its move here, and whether it is with that move too. */
  const isSolved = ({ node, listed }) => !!node && !isFixed(node.guess) && ((Tree.solved && listed) || !node.next.size);
  const isBest = (at) => isSolved(at) && (at.rows.length ? !isFixed(at.rows.at(-1).word) : Tree.proven);

  const obeying = (words, { word, colours }) =>
    words.filter((guess) => Rules.obeysHints(guess.codes, word.codes, colours));
  const vocabulary = Tree.words.every((word) => word.isAdvised) ? undefined : Tree.words.filter((word) => word.isAdvised);
  function part(group, legal) {
    const words = group.toSorted((a, b) => b.weight - a.weight);
    const numbers = (list) => list?.map((word) => word.number);
    const guesses = vocabulary && words[0].listed ? (legal?.filter((word) => word.isAdvised) ?? vocabulary) : legal;
    return { words: numbers(words), weights: words.map((word) => word.weight), legal: numbers(guesses) };
  }

  /** `search` comes from `newSearcher`. The functions that it returns give promises of outlooks. */
  function using(search) {
    const known = new Map();
    const remembering = (find) => async (at, guess) => {
      const key = `${at.hard} ${guess?.number} ${at.rows.map((row) => row.word.number + row.colours)}`;
      if (!known.has(key)) known.set(key, await find(at, guess));
      return known.get(key);
    };
    const legalAt = ({ rows, hard }) => (hard ? rows.reduce(obeying, Tree.words) : undefined);

    /** The best play after this guess. */
    const after = remembering(async (at, guess) => {
      if (at.node?.guess === guess && isSolved(at)) return fromTree(at, true);
      const [legal, left] = [legalAt(at), Tree.cap - at.rows.length - 1];
      const parts = Array.from(Tree.split(guess, at.words), ([pattern, group]) => {
        const row = { word: guess, colours: Rules.toColours(pattern, Tree.length) };
        return part(group, group.length > 2 ? legal && obeying(legal, row) : undefined);
      });
      const plans = await search({ parts, left, hard: at.hard, work: WORK_FOR_A_GUESS });
      return outlook(at, guess, {
        lost: sum(plans, (plan) => plan.lost) + (left < 0 && at.words.includes(guess) ? guess.weight : 0),
        total: sum(plans, (plan) => plan.total) + sum(at.words, (word) => word.weight),
        exact: plans.every((plan) => plan.exact),
      });
    });

    /** The best move that can be found. Of first moves, only the tree's is looked at. */
    const best = remembering(async (at) => {
      if (isBest(at)) return fromTree(at, true);
      if (!at.rows.length) return { ...(await after(at, Tree.root.guess)), exact: false };
      const work = WORK_FOR_A_MOVE[at.hard ? "hard" : "normal"];
      const parts = [part(at.words, legalAt(at))];
      const [plan] = await search({ parts, left: Tree.cap - at.rows.length, hard: at.hard, work });
      return outlook(at, Tree.words[plan.guess], plan);
    });
    return { after, best };
  }

  /** The move that needs no search, if there is one. */
  function atOnce(at) {
    if (at.node) return fromTree(at, isBest(at));
    return at.rows.length ? undefined : { guess: Tree.root.guess };
  }

  return { position, atOnce, using };
})();
