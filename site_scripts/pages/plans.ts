// The buttons that choose a plan, on the Plans page and on a plan's sheet.
import { areSame, choicesOf, type Edition } from "../common/choices";
import { editionFor, isHere, usualChoices } from "../common/editions";
import { keepSettings, onSettingsChange } from "../common/settings";
import { addressIn, editions } from "../common/site";
import { namesBeyond, showNames } from "../frame/names";

/** Play opens only after this long, so that the second tap of two does not land on its board. */
const DOUBLE_TAP_MS = 400;

const editionIn = (folder: string | undefined) => editions().find((edition) => edition.folder === folder) as Edition;
const partOf = (button: HTMLElement, selector: string) => button.querySelector(selector) as HTMLElement;

/** A button names every other setting that it would change. */
function draw(button: HTMLElement, edition: Edition): void {
  const usual = usualChoices();
  const isChosen = areSame(edition, usual);
  partOf(button, ".offer").hidden = isChosen;
  partOf(button, ".chosen").hidden = !isChosen;
  button.classList.toggle("primary", isChosen);
  showNames(partOf(button, "small"), namesBeyond(edition, usual));
}

function choose(edition: Edition): void {
  keepSettings(choicesOf(edition));
  setTimeout(() => location.assign(addressIn(edition, "index.html")), DOUBLE_TAP_MS);
}

/** Every tree has the same Plans page. The player's own is shown, as its line of settings is then the true one. */
function goToKeptPlans(): void {
  const kept = editionFor(usualChoices());
  if (!isHere(kept)) location.replace(addressIn(kept, `plans.html${location.hash}`));
}

/** The plans for the player's kind of words come first. */
function putOwnPlansFirst(comparisons: Element): void {
  const sections = [...comparisons.querySelectorAll<HTMLElement>("[data-free]")];
  const { words } = usualChoices();
  comparisons.prepend(...sections.filter((section) => editionIn(section.dataset.free).words === words));
}

for (const button of document.querySelectorAll<HTMLElement>("[data-choose]")) {
  const edition = editionIn(button.dataset.choose);
  button.addEventListener("click", () => choose(edition));
  onSettingsChange(() => draw(button, edition));
  draw(button, edition);
}

const comparisons = document.querySelector(".comparisons");
if (comparisons) {
  putOwnPlansFirst(comparisons);
  addEventListener("pageshow", goToKeptPlans);
}
