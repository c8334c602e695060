// The names of the choices, which are read from the settings sheet.
import { areSame, type Choices } from "../common/choices";
import { byId } from "../common/dom";
import { editions } from "../common/site";

export const radios = () => [...byId("settings").querySelectorAll<HTMLInputElement>("[type=radio]")];
export const settingOf = (radio: HTMLInputElement) => radio.name as keyof Choices;

/** As the setting is called away from its place in the sheet. */
export const nameOf = (input: HTMLElement) =>
  input.dataset.name ?? input.closest("label")?.querySelector("b")?.textContent ?? "";

export const bold = (textContent: string) => Object.assign(document.createElement("b"), { textContent });
export const joined = (names: (Node | string)[]) => names.flatMap((name, place) => (place ? [" · ", name] : [name]));

const radiosOf = (choices: Choices) => radios().filter((radio) => choices[settingOf(radio)] === radio.value);

/**
 * The names of the choices, with those that differ from the first tree's in bold. If any does, the usual ones
 * but for the rules are left out, so that the line stays one line. A site's only choice has no name, nor has "no plan".
 */
export function namesOf(choices: Choices): (Node | string)[] {
  const [first] = editions();
  return radiosOf(choices).flatMap((radio): (Node | string)[] => {
    const setting = settingOf(radio);
    if (setting === "plan") return radio.value ? [bold(nameOf(radio))] : [];
    if (first[setting] !== radio.value) return [bold(nameOf(radio))];
    return setting === "rules" || areSame(choices, first) ? [nameOf(radio)] : [];
  });
}

/** The names of those `choices`, apart from the plan, that `other` does not share. */
export function namesBeyond(choices: Choices, other: Choices): string[] {
  const differs = (radio: HTMLInputElement) => radio.name !== "plan" && other[settingOf(radio)] !== radio.value;
  return radiosOf(choices).filter(differs).map(nameOf);
}

/** Show a notice that ends with some names, or hide it if there are none. */
export function showNames(notice: HTMLElement, names: (Node | string)[]): void {
  notice.hidden = !names.length;
  notice.querySelector("b")?.replaceChildren(...joined(names));
}
