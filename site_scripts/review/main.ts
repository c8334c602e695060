// The review page: its one state, and all that happens outside it when that changes.
import { Guide, WORK } from "../advice/guide";
import { judge } from "../advice/judge";
import { inWorker } from "../advice/searcher";
import { byId } from "../common/dom";
import { goToKeptTree, goToTreeFor, keepPlace, modeOfFreshVisit, showMode, usualChoices } from "../common/editions";
import { fetchFile } from "../common/files";
import { tabMemory, takeHandover } from "../common/settings";
import { t } from "../common/text";
import { harderOf, type Mode } from "../game/modes";
import { Tree } from "../game/tree";
import { newOffer } from "../games/from-review";
import { type Address, addressFromPlay, readAddress, sharedAddress } from "./address";
import { figuresOf, summary } from "./figures";
import { readWords } from "./form";
import { type Action, type Review, started, update } from "./update";
import { draw } from "./view";

/** If a weak signal holds up the page of another mode's tree for longer, this one works the review out itself. */
const TIME_TO_LEAVE_MS = 1500;

/** Through the phone's share sheet, or else the clipboard, or else by showing the text to copy. */
async function share(text: string): Promise<void> {
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    byId("shared").textContent = `${t("Copied:")}\n${text}`;
  } catch (error) {
    const wasCancelled = (error as Error).name === "AbortError";
    if (!wasCancelled) byId("shared").textContent = `${t("Copy this:")}\n${text}`;
  }
}

/** A game's words and then its answer, by which the tab remembers that it has shown it. */
const wordsOfAddress = ({ words, answer }: Address) => [...words, answer || words.at(-1)].join(" ");
const wordsOfReview = ({ rows, answer }: Review) => [...rows.map((row) => row.word.text), answer.text].join(" ");

function run(tree: Tree): void {
  const newGuide = () => new Guide(tree, inWorker(tree), fetchFile, WORK.forAMove);
  const guides = { first: newGuide(), later: newGuide() };
  const offerToKeep = newOffer(tree);
  let state = started(tree, tree.about.mode);
  let plannedSearch: ReturnType<typeof setTimeout> | undefined;

  /** The address of this page under other settings. What is typed but not yet reviewed is handed over. */
  function leaveFor(_: unknown, mode: Mode): string {
    if (state.review) return `review.html${addressFromPlay({ ...state.review, mode })}`;
    if (state.isSpoiler) return `review.html${location.hash}`;
    tabMemory.handover.set(`${state.answer}\n${state.words}`);
    return `review.html#+${mode}`;
  }

  function begin(review: Review, isStep: boolean): void {
    const hash = sharedAddress(review);
    tabMemory.reviewed.set(wordsOfReview(review));
    if (isStep && hash !== location.hash) history.pushState({ isSeen: true }, "", hash);
    else history.replaceState({ isSeen: true }, "", hash);
    byId("shared").textContent = "";
    offerToKeep(review);
    for (const guide of Object.values(guides)) guide.searcher.abandon();
    const isLeaving = goToTreeFor(review.mode, leaveFor);
    clearTimeout(plannedSearch);
    plannedSearch = setTimeout(() => search(review), isLeaving ? TIME_TO_LEAVE_MS : 0);
  }

  function search(review: Review): void {
    const { key } = review;
    judge(guides, review.rows, review.mode, (finding) => act({ type: "found", key, finding })).then(
      () => act({ type: "done", key }),
      () => act({ type: "search failed" }),
    );
  }

  function act(action: Action): void {
    const before = state;
    state = update(before, action);
    const isLoad = action.type === "load";
    if (state.review && (isLoad || state.review.key !== before.review?.key)) begin(state.review, !isLoad);
    showMode(state.mode);
    draw(state);
  }

  function load(): void {
    const address = readAddress(tree, location.hash);
    const hasGame = !!address?.words.length;
    const mode = address?.mode ?? (hasGame ? tree.about.mode : modeOfFreshVisit());
    const isSeen = !!history.state?.isSeen || (hasGame && tabMemory.reviewed.get() === wordsOfAddress(address));
    act({ type: "load", address, mode, isSeen });

    const [answer, ...lines] = takeHandover().split("\n");
    if (hasGame || !lines.length) return;
    state = { ...state, answer, words: lines.join("\n") };
    draw(state);
  }

  function submit(): void {
    act({ type: "submit" });
    if (!state.review) return;
    (document.activeElement as HTMLElement | null)?.blur(); // puts a phone's keyboard away
    byId("result").scrollIntoView({ block: "start" });
  }

  const words = byId<HTMLTextAreaElement>("words");
  words.addEventListener("input", (event) => {
    const isPaste = (event as InputEvent).inputType === "insertFromPaste";
    act({ type: isPaste ? "paste" : "words", text: words.value });
  });
  words.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    const needsAnotherLine = readWords(tree, words.value).wordsLacking > 0;
    if (needsAnotherLine) return;
    event.preventDefault();
    submit();
  });
  const answer = byId<HTMLInputElement>("answer");
  answer.addEventListener("input", () => act({ type: "answer", text: answer.value }));
  byId("ask").addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  const hard = byId<HTMLInputElement>("hard");
  hard.addEventListener("change", () => {
    act({ type: "mode", mode: hard.checked ? harderOf("hard", usualChoices().rules) : "normal" });
  });
  byId("reveal").addEventListener("click", () => act({ type: "submit" }));
  byId("share-link").addEventListener("click", () => share(location.href));
  byId("share-summary").addEventListener("click", () => {
    const figures = state.review && figuresOf(state.review);
    if (state.review && figures) void share(summary(state.review, figures, tree.about.cap));
  });
  keepPlace(leaveFor);
  addEventListener("hashchange", load);
  addEventListener("pageshow", (event) => event.persisted && load());
  load();
}

if (!goToKeptTree("review.html")) run(new Tree(packedTree));
