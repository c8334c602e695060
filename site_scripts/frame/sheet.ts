// The settings sheet, and the line that shows what is on. All their text is in `settings.html`.
import { areSame, CHOICE_NAMES, type Choices, inEffect } from "../common/choices";
import { byId } from "../common/dom";
import { editionFor, isHere, MODE_SHOWN, pageChoices, usualChoices } from "../common/editions";
import { keepSettings, keptSettings, onSettingsChange } from "../common/settings";
import { addressIn, editions, thisEdition } from "../common/site";

const sheet = () => byId<HTMLDialogElement>("settings");
const radios = () => [...sheet().querySelectorAll<HTMLInputElement>("[type=radio]")];
const settingOf = (radio: HTMLInputElement) => radio.name as keyof Choices;
const nameBeside = (input: HTMLElement) => input.closest("label")?.querySelector("b")?.textContent ?? "";

/**
 * The names of the choices, with those that differ from the first tree's in bold. If any does, the usual ones
 * but for the rules are left out, so that the line stays one line. A site's only choice has no name.
 */
function namesOf(choices: Choices): (Node | string)[] {
  const [first] = editions();
  return radios().flatMap((radio): (Node | string)[] => {
    const setting = settingOf(radio);
    if (choices[setting] !== radio.value) return [];
    if (first[setting] !== radio.value) return [bold(nameBeside(radio))];
    return setting === "rules" || areSame(choices, first) ? [nameBeside(radio)] : [];
  });
}

const bold = (textContent: string) => Object.assign(document.createElement("b"), { textContent });
const joined = (names: (Node | string)[]) => names.flatMap((name, place) => (place ? [" · ", name] : [name]));

/** Show a notice that ends with some choices, or hide it. */
function noticeOf(id: string, choices: Choices | undefined): void {
  byId(id).hidden = !choices;
  byId(id).lastElementChild?.replaceChildren(...(choices ? joined(namesOf(choices)) : []));
}

function drawLine(): void {
  const here = thisEdition();
  const on = inEffect(here, globalThis.pageState?.mode ?? here.rules);
  const names = namesOf(on);
  if (keptSettings().hidesHints) names.push(bold(nameBeside(byId("hints"))));
  byId("settings-on").replaceChildren(...joined(names));
  byId("not-followed").hidden = areSame(on, pageChoices());
}

function drawSheet(wanted: Choices): void {
  for (const radio of radios()) {
    radio.checked = wanted[settingOf(radio)] === radio.value;
    const lacksTree = radio.value === "ultra-hard" && !editions().some(({ rules }) => rules === radio.value);
    (radio.parentElement as HTMLElement).hidden = lacksTree && !radio.checked;
  }
  const kept = keptSettings();
  byId<HTMLInputElement>("hints").checked = kept.hidesHints;
  byId<HTMLInputElement>("palette").checked = kept.isColourBlind;
  byId<HTMLSelectElement>("theme").value = kept.theme;

  const nearest = editionFor(wanted);
  const effect = inEffect(nearest, wanted.rules);
  const isFollowed = areSame(effect, wanted);
  byId("has-tree").hidden = !areSame(nearest, wanted);
  byId("no-tree-for-rules").hidden = !isFollowed || areSame(nearest, wanted);
  noticeOf("no-tree", isFollowed ? undefined : effect);
}

/** Keep one choice. Any that was never made is kept as it stands, except a mode that may be one game's alone. */
function keepChoice(name: keyof Choices, wanted: Choices): void {
  const kept = keptSettings();
  const unmade = CHOICE_NAMES.filter((other) => other !== "rules" && kept[other] === undefined);
  keepSettings(Object.fromEntries([...unmade, name].map((other) => [other, wanted[other]])));
}

/** Show the same game, word or page under other choices. */
function follow(wanted: Choices): void {
  const edition = editionFor(wanted);
  const place = globalThis.pageState?.place;
  if (place) location.replace(addressIn(edition, place(edition, wanted.rules)));
  else if (!isHere(edition)) location.replace(addressIn(edition, edition.page + location.hash));
}

export function runSheet(): void {
  // The page follows only when the sheet closes, so that several settings can be changed in one go.
  let atOpening = pageChoices();
  let wanted = atOpening;

  byId("settings-line").addEventListener("click", () => {
    atOpening = pageChoices();
    wanted = atOpening;
    drawSheet(wanted);
    noticeOf("own-settings", areSame(wanted, usualChoices()) ? undefined : usualChoices());
    sheet().showModal();
  });
  for (const radio of radios()) {
    // A click, and not a change: a tap on a game's own mode keeps it for the next.
    radio.addEventListener("click", () => {
      wanted = { ...wanted, [radio.name]: radio.value };
      keepChoice(settingOf(radio), wanted);
      drawSheet(wanted);
      if (!byId("own-settings").hidden) noticeOf("own-settings", usualChoices());
    });
  }
  sheet().addEventListener("change", () => {
    keepSettings({
      hidesHints: byId<HTMLInputElement>("hints").checked,
      isColourBlind: byId<HTMLInputElement>("palette").checked,
      theme: byId<HTMLSelectElement>("theme").value,
    });
  });
  sheet().addEventListener("click", (event) => {
    const { top, bottom, left, right } = sheet().getBoundingClientRect();
    const isInside = left <= event.clientX && event.clientX <= right && top <= event.clientY && event.clientY <= bottom;
    if (event.target === sheet() && !isInside) sheet().close();
  });
  sheet().addEventListener("close", () => {
    if (!areSame(wanted, atOpening)) follow(wanted);
  });

  onSettingsChange(drawLine);
  addEventListener(MODE_SHOWN, drawLine);
  drawLine();
}
