// Reading the part of an address after its #.
import { type Mode, modeNamed } from "../game/modes";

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
