// Reading the part of an address after its #.
import { type Mode, modeNamed } from "../game/modes";

/** Text that is not validly encoded is taken as it stands. */
export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The mode that a part such as `+hard` names. */
export const modeAmong = (parts: string[]): Mode | undefined =>
  parts.map((part) => modeNamed(part.match(/^\+(.*)/)?.[1])).find(Boolean);

const CLOSING_PUNCTUATION = /[.,;:!?)\]>"'’”»…*]+$/;

/**
 * What a hash may have been when it was sent, likeliest first and without its #.
 * Chat programs may take the end of a sentence for part of a link, or encode the link once more.
 */
export function readingsOf(hash: string): string[] {
  const asItCame = hash.replace(/^#/, "");
  const readings = [asItCame, decoded(asItCame), decoded(decoded(asItCame))];
  return readings.flatMap((text) => [text, text.replace(CLOSING_PUNCTUATION, "")]);
}
