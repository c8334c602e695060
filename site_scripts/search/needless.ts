// Leaving out the guesses that another splits a set at least as well as. docs/bounds.md says why that is safe.
import type { Mode } from "../game/modes";
import { type Spelling, scramble } from "./spelling";

/**
 * Keep the set's own words, and each guess unless an earlier one has the same telling parts or, in normal mode,
 * those and one more. `isTelling` says of each part whether it makes a difference on this set.
 */
export function withoutNeedless(
  spelling: Spelling,
  mode: Mode,
  words: number[],
  guesses: number[],
  isTelling: boolean[],
): number[] {
  if (mode === "ultra-hard") return guesses;
  const { length, partsOf } = spelling;

  // A set of parts has two hashes, each the sum of its parts': one picks a slot, and the other is stored there.
  // So taking a part away is a subtraction. Two sets that share a slot only cost a guess that need not be kept.
  const slotOf = Int32Array.from(isTelling, (tells, part) => (tells ? scramble(2 * part + 1) : 0));
  const checkOf = Float64Array.from(isTelling, (tells, part) => (tells ? scramble(2 * part) * 2 ** 16 + part : 0));
  const bitsOfCount = 32 - Math.clz32(guesses.length);
  const covered = new Float64Array(4 * 2 ** bitsOfCount);
  const slotMask = covered.length - 1;
  const own = new Set(words);

  return guesses.filter((guess) => {
    const start = guess * length;
    let slot = 0;
    let check = 0;
    for (let place = 0; place < length; place++) {
      slot = (slot + slotOf[partsOf[start + place]]) | 0;
      check += checkOf[partsOf[start + place]];
    }
    const tellsAnything = check !== 0;
    const isNew = covered[slot & slotMask] !== check;
    covered[slot & slotMask] = check;
    if (mode === "normal") {
      for (let place = 0; place < length; place++) {
        const part = partsOf[start + place];
        covered[(slot - slotOf[part]) & slotMask] = check - checkOf[part];
      }
    }
    return (tellsAnything && isNew) || own.has(guess);
  });
}
