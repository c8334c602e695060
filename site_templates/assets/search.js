// Branch and bound, with the generator's objective and bounds. searcher.js sends it to a worker.
"use strict";

/** Rows index `weights`, heaviest first. A cost is `lost * loss + total`. */
function newSearch({ codes, length }, matrix, weights, hard) {
  const { guesses, patterns, stride, rowKeys } = matrix;
  const weigh = (rows) => rows.reduce((sum, row) => sum + weights[row], 0);
  const allRows = [...weights.keys()];
  const loss = 256 * weigh(allRows);
  const seen = new Int32Array(3 ** length);
  const groupAt = new Int32Array(3 ** length);
  const meter = { spent: 0, until: Infinity };
  const hint = new Int32Array(length);
  let stamp = 0;
  let table, width, patience;

  /** Guess the heaviest word and find all others next: a bound, and exact for two words. */
  function atBest(rows, left) {
    const [mass, first] = [weigh(rows), weights[rows[0]]];
    return (left < 1 ? mass : left === 1 ? mass - first : 0) * loss + 2 * mass - first;
  }

  function split(rows, column) {
    const groups = [];
    stamp++;
    for (const row of rows) {
      const pattern = patterns[column * stride + row];
      if (row === column) continue;
      if (seen[pattern] === stamp) groups[groupAt[pattern]].push(row);
      else {
        seen[pattern] = stamp;
        groupAt[pattern] = groups.push([row]) - 1;
      }
    }
    meter.spent += 30 * rows.length;
    return groups;
  }

  /** The weight of the words that are not first in their groups, or any sum above `most`. */
  function crowding(rows, column, most) {
    const start = column * stride;
    const mark = ++stamp;
    let sum = 0;
    let index = 0;
    for (; index < rows.length && sum <= most; index++) {
      const pattern = patterns[start + rows[index]];
      sum += weights[rows[index]] & -(seen[pattern] === mark);
      seen[pattern] = mark;
    }
    meter.spent += index + 4;
    return sum;
  }

  /** Bound a set by trying only its own words. There is a column too if the bound is exact. */
  function glance(rows, left) {
    if (rows.length <= 2) return { cost: atBest(rows, left), column: rows[0] };
    if (left < 2 || rows.length > 16) return { cost: atBest(rows, left) };
    const twice = 2 * weigh(rows);
    let [cost, column] = [twice, undefined];
    for (const row of rows) {
      const crowd = crowding(rows, row, weights[row]);
      const total = twice + crowd - weights[row];
      const isExact = crowd === 0 || (left > 2 && crowd < 2 * weights[rows.at(-1)]);
      if (total < cost || (total === cost && isExact && column === undefined)) {
        [cost, column] = [total, isExact ? row : undefined];
      }
    }
    return { cost, column };
  }

  /** The best `count` guesses that cost at most 2 * mass + `most`, as `[excess, column]`. */
  function scan(rows, columns, most, count, singlesWin) {
    let found = [];
    const trim = () => found.sort((a, b) => a[0] - b[0]).slice(0, count);
    const useless = weigh(rows) - weights[rows[0]];
    for (const row of rows) found.push([crowding(rows, row, Infinity) - weights[row], row]);
    for (let at = 0, cut = Math.min(most, useless - 1); at < columns.length && cut >= 0; at++) {
      const excess = crowding(rows, columns[at], cut);
      if (excess > cut || rows.includes(columns[at])) continue;
      if (excess === 0 && singlesWin) return [[0, columns[at]]];
      meter.spent += 40;
      if (found.push([excess, columns[at]]) > 2 * count) {
        found = trim();
        cut = Math.min(cut, found.at(-1)[0] - 1);
      }
    }
    return trim();
  }

  /** Note in `hint` what a guess shows of a word: 1 for each yellow tile, and 2 for each green. */
  function noteHint(column, row) {
    let pattern = patterns[column * stride + row];
    for (let place = length - 1; place >= 0; place--, pattern = (pattern / 3) | 0) hint[place] = pattern % 3;
    return guesses[column] * length;
  }

  function obeying(columns, previous, row) {
    const earlier = noteHint(previous, row);
    meter.spent += 6 * columns.length;
    return columns.filter((column) => {
      const start = guesses[column] * length;
      for (let place = 0; place < length; place++) {
        if (hint[place] === 2 && codes[start + place] !== codes[earlier + place]) return false;
      }
      for (let tile = 0, used = 0; tile < length; tile++) {
        if (!hint[tile]) continue;
        let place = 0;
        while (place < length && (codes[start + place] !== codes[earlier + tile] || (used >> place) & 1)) place++;
        if (place === length) return false;
        used |= 1 << place;
      }
      return true;
    });
  }

  /** One of three independent hashes of a set, and of the hints from the guess in `previous`. */
  function hashOf(rows, left, previous, which) {
    let hash = scramble(3 * Math.max(left, 0) + which + 1);
    for (const row of rows) hash = (hash + rowKeys[3 * row + which]) | 0;
    if (!hard || previous === undefined) return hash;
    const earlier = noteHint(previous, rows[0]);
    for (let place = 0; place < length; place++) {
      const letter = 512 * codes[earlier + place] + 16 * which;
      if (hint[place]) hash = (hash + scramble(letter + 15)) | 0;
      if (hint[place] === 2) hash = (hash + scramble(letter + place)) | 0;
    }
    return hash;
  }

  /** The table's entry for a set. It starts as a glance. */
  function entryOf(rows, left, previous) {
    if (rows.length <= 2) return glance(rows, left);
    const key = hashOf(rows, left, previous, 0) >> 2;
    const check = hashOf(rows, left, previous, 1) * 2 ** 21 + (hashOf(rows, left, previous, 2) >>> 11);
    meter.spent += 100 + 3 * rows.length;
    let entry = table.get(key);
    if (entry?.check !== check) {
      const { cost, column } = glance(rows, left);
      entry = { cost, column, check, previous };
      table.set(key, entry);
    }
    return entry;
  }

  /** Solve the groups of a guess. The result is its cost, or a bound of at least `limit`. */
  function tryGuess(rows, groups, column, columns, left, limit) {
    const lostAtOnce = left < 1 && rows.includes(column) ? weights[column] : 0;
    let cost = groups.reduce((sum, group) => sum + atBest(group, left - 1), weigh(rows) + lostAtOnce * loss);
    const open = [];
    for (const group of groups) {
      if (group.length <= 2 || cost >= limit) continue;
      const entry = entryOf(group, left - 1, column);
      cost += entry.cost - atBest(group, left - 1);
      if (entry.column === undefined) open.push([group, entry]);
    }
    for (const [group, entry] of open.sort((a, b) => b[0].length - a[0].length)) {
      if (cost >= limit) break;
      const others = cost - entry.cost;
      cost = others + solve(group, entry, columns, left - 1, limit - others);
    }
    return cost;
  }

  /** Make `entry` exact if its cost is below `limit`, and else raise its bound that far. */
  function solve(rows, entry, allowed, left, asked) {
    if (entry.column !== undefined || entry.cost >= asked) return entry.cost;
    const twice = 2 * weigh(rows);
    const doomed = Math.floor(entry.cost / loss) * loss;
    const columns = hard && entry.previous !== undefined ? obeying(allowed, entry.previous, rows[0]) : allowed;
    const isLikeliest = (row) => weights[row] === weights[rows[0]];
    const singlesWin = left > 1 && entry.cost >= twice;
    const found =
      left === 1
        ? rows
            .filter(isLikeliest)
            .map((row) => [crowding(rows, row, Infinity) - weights[row], row])
            .sort((a, b) => a[0] - b[0])
        : scan(rows, columns, asked - 1 - doomed - twice, 3 * patience, singlesWin);

    const tried = new Set();
    let [limit, best, tries, losing] = [asked, undefined, 0, 0];
    for (const [excess, column] of found) {
      const bound = Math.max(doomed, left === 2 ? excess * loss : 0) + twice + excess;
      if (Math.max(bound, entry.cost) >= limit || tries >= width || losing >= patience) break;
      if (meter.spent > meter.until) throw meter;
      const groups = split(rows, column);
      // A beam passes over repeats of a split. Their hints may differ, so a proof cannot.
      const shape = groups.reduce(
        (hash, group) => hash ^ (group.length > 1 && scramble(hashOf(group, 0, undefined, 0))),
        excess,
      );
      const isNew = !tried.has(shape);
      if (!isNew && patience < Infinity && (!hard || left < 4)) continue;
      tried.add(shape);
      const cost = tryGuess(rows, groups, column, columns, left, limit);
      if (cost < limit) [limit, best] = [cost, column];
      if (limit > doomed + loss) losing += isNew;
      else tries += isNew;
    }
    Object.assign(entry, { cost: limit, column: best });
    return limit;
  }

  /** Look for a cost below `limit`. With finite `tries` it is a beam. Null if the work runs out. */
  function run(left, limit, tries, triesWhileLosing, until) {
    [table, width, patience, meter.until] = [new Map(), tries, triesWhileLosing, until];
    const entry = entryOf(allRows, left);
    try {
      solve(allRows, entry, [...guesses.keys()], left, limit);
    } catch (thrown) {
      if (thrown === meter) return null;
      throw thrown;
    }
    return { cost: entry.cost, guess: guesses[entry.column] };
  }

  return { run, meter, loss };
}
