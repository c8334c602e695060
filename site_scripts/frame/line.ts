// The line that shows which settings are on, and the notices of those that the page cannot follow.
import { areSame, type Choices, inEffect, nearestEdition } from "../common/choices";
import { byId } from "../common/dom";
import { choicesOn, MODE_SHOWN, pageChoices } from "../common/editions";
import { keepSettings, keptSettings, onSettingsChange } from "../common/settings";
import { editions, thisEdition } from "../common/site";
import { bold, joined, nameOf, namesBeyond, namesOf, showNames } from "./names";

/** The names of the settings that keep the wanted plan from being followed. */
function namesAgainstPlan(wanted: Choices): string[] {
  const ofThePlan = editions().filter(({ plan }) => plan === wanted.plan);
  return namesBeyond(wanted, nearestEdition(ofThePlan, wanted));
}

/** The player's own first words, if they lead Play away from the plan of this page's tree. */
function wordsAgainstPlan(): string[] {
  const { firstWords } = keptSettings();
  const { fixedWords = [] } = thisEdition();
  const keepToPlan = firstWords.every((word, turn) => word === fixedWords[turn]);
  return keepToPlan ? [] : firstWords;
}

function drawLine(): void {
  const here = thisEdition();
  const on = inEffect(here, globalThis.pageState?.mode ?? here.rules);
  const names = namesOf(on);
  if (keptSettings().hidesHints) names.push(bold(nameOf(byId("hints"))));
  byId("settings-on").replaceChildren(...joined(names));

  const wanted = choicesOn(pageChoices());
  byId("not-followed").hidden = !!wanted.plan || areSame(on, wanted);
  const siteHasPlans = editions().some(({ plan }) => plan);
  if (!siteHasPlans) return;
  const isPlanLeftOut = wanted.plan && !on.plan;
  showNames(byId("plan-left-out"), isPlanLeftOut ? namesAgainstPlan(wanted) : []);
  showNames(byId("left-out-by-plan"), on.plan ? namesBeyond(wanted, on) : []);
  showNames(byId("own-words-first"), on.plan ? wordsAgainstPlan() : []);
}

export function runLine(): void {
  byId("forget-own-words")?.addEventListener("click", () => keepSettings({ firstWords: [] }));
  onSettingsChange(drawLine);
  addEventListener(MODE_SHOWN, drawLine);
  drawLine();
}
