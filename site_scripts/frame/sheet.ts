// The settings sheet. All its text is in `settings.html`.
import { areSame, CHOICE_NAMES, type Choices, inEffect, nearestEdition } from "../common/choices";
import { byId } from "../common/dom";
import { editionFor, isHere, pageChoices, usualChoices } from "../common/editions";
import { keepSettings, keptSettings } from "../common/settings";
import { addressIn, editions } from "../common/site";
import { namesOf, radios, settingOf, showNames } from "./names";

const sheet = () => byId<HTMLDialogElement>("settings");

/** Show a notice that ends with some choices, or hide it. */
const noticeOf = (id: string, choices: Choices | undefined) => showNames(byId(id), choices ? namesOf(choices) : []);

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

  const nearest = nearestEdition(editions(), wanted);
  const effect = inEffect(nearest, wanted.rules);
  const isFollowed = areSame(effect, wanted);
  byId("has-tree").hidden = !areSame(nearest, wanted);
  byId("no-tree-for-rules").hidden = !isFollowed || areSame(nearest, wanted);
  noticeOf("no-tree", isFollowed ? undefined : effect);
}

/** Keep one choice. Any that was never made is kept as it stands, except those that may be one game's alone. */
function keepChoice(name: keyof Choices, wanted: Choices): void {
  const kept = keptSettings();
  const unmade = CHOICE_NAMES.filter((other) => other !== "rules" && other !== "plan" && kept[other] === undefined);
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
}
