// Telling the player what was made of a pasted text.
import { t } from "../common/text";
import type { Mode } from "../game/modes";

const LONGEST_REMARK = 80; // characters, which fit two lines of a phone

export function changeOfMode(before: Mode, after: Mode): string | undefined {
  if (before === after) return undefined;
  return after === "normal"
    ? t("The title has no star, so this game is in normal mode.")
    : t("The title has a star, so this game is in hard mode.");
}

export const passedOver = (remarks: string[]) =>
  remarks.length > 0 && t("I passed over “{text}”.", { text: remarks.join(" / ").slice(0, LONGEST_REMARK) });
