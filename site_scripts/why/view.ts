// "Why this move": the advised word beside its runners-up, and any word that the player tries against them.
import { byCost, type Guide, type Outlook } from "../advice/guide";
import type { Situation } from "../advice/situation";
import { around, type Child, element } from "../common/dom";
import { plural, sentences, t } from "../common/text";
import type { Word } from "../game/lexicon";
import { objection } from "../game/modes";
import { type Move, moveItem } from "./move";
import { largestOf, partsOf } from "./parts";
import { provenMoves } from "./runners-up";

export interface WhyOptions {
  /** With this, each move has a button to play it. */
  onChoose?(word: Word): void;
}

/** Show a position. Answers that arrive for an earlier one are dropped. */
export type ShowWhy = (at: Situation, advised: Outlook) => void;
export type MountWhy = (container: HTMLElement, guide: Guide, options?: WhyOptions) => ShowWhy;

export const mountWhy: MountWhy = (container, guide, options = {}) => {
  container.classList.add("why");
  return (at, advised) => container.replaceChildren(...new Why(guide, at, advised, options).elements);
};

/** The component for one position. */
class Why {
  readonly elements: HTMLElement[];
  private readonly list = element("ol", { class: "why-moves" });
  private readonly note = element("p", { class: "why-note" });
  private readonly problem = element("p", { class: "why-problem", role: "status" });
  private moves: Move[];
  /** Who ranked the moves, once that is done. */
  private rankedBy?: "generator" | "page";

  constructor(
    private readonly guide: Guide,
    private readonly at: Situation,
    private readonly advised: Outlook,
    private readonly options: WhyOptions,
  ) {
    this.moves = [this.moveOf(advised.guess, advised)];
    this.elements = [element("p", {}, ...this.summary()), this.list, this.note, this.tryingForm(), this.problem];
    this.draw();
    void this.rank();
  }

  private moveOf(guess: Word, outlook?: Outlook): Move {
    return { guess, outlook, parts: partsOf(guess, this.at.words) };
  }

  private summary(): Child[] {
    const [{ guess, parts }] = this.moves;
    if (!parts.groups.length) return around(t("{word} is the only word left."), guess.text);
    const values = { words: this.at.words.length };
    const groups = parts.winShare ? parts.groups.length + 1 : parts.groups.length;
    const sentence = plural(
      "{word} leaves the {words} words in {count} group.",
      "{word} parts the {words} words into {count} groups.",
      groups,
      values,
    );
    return around(sentence, guess.text);
  }

  private async rank(): Promise<void> {
    const proven = await provenMoves(this.guide.tree, this.at);
    // A search for a position that has since been left would hold up the next one's.
    if (!this.list.isConnected) return;
    const outlooks = proven ?? (await this.searchedMoves());
    this.rankedBy = proven ? "generator" : "page";
    const ranked = outlooks.map((outlook) => this.moveOf(outlook.guess, outlook));
    const tried = this.moves.filter(({ guess }) => !ranked.some((move) => move.guess === guess));
    this.moves = [...ranked, ...tried];
    this.draw();
  }

  /** An unproven tree may not play its best after its own move, so that move is priced like the others. */
  private async searchedMoves(): Promise<Outlook[]> {
    const { guide, at, advised } = this;
    return guide.choices(at, advised.exact ? advised : await guide.after(at, advised.guess));
  }

  private tryingForm(): HTMLElement {
    const field = element("input", {
      id: "why-word",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: false,
      enterkeyhint: "go",
      dir: "auto",
    });
    const form = element(
      "form",
      { class: "field", autocomplete: "off" },
      element("label", { for: "why-word" }, t("Try any word against it")),
      element("div", {}, field, element("button", {}, t("Try"))),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const typed = field.value.trim();
      if (!typed) return;
      const word = this.guide.tree.find(typed);
      const problem = word ? objection(this.at.mode, word, this.at.rows) : this.guide.tree.refusal(typed);
      this.problem.textContent = problem ?? "";
      if (!word || problem) return;
      field.value = "";
      void this.tryWord(word);
    });
    return form;
  }

  private async tryWord(word: Word): Promise<void> {
    if (!this.moves.some(({ guess }) => guess === word)) {
      const move = this.moveOf(word);
      this.moves.push(move);
      this.draw();
      move.outlook = await this.guide.after(this.at, word);
      this.draw();
    }
    const item = this.itemOf(word.text);
    item?.querySelector("details")?.toggleAttribute("open", true);
    item?.scrollIntoView({ block: "nearest" });
  }

  private itemOf(text: string): Element | undefined {
    return [...this.list.children].find((item) => item.getAttribute("data-word") === text);
  }

  private draw(): void {
    const priced = this.moves.filter((move): move is Required<Move> => move.outlook !== undefined);
    priced.sort((one, other) => byCost(one.outlook, other.outlook));
    const pending = this.moves.filter(({ outlook }) => !outlook);
    const comparison = {
      at: this.at,
      advised: this.advised.guess,
      best: priced[0]?.outlook,
      tallest: Math.max(...this.moves.map(({ parts }) => largestOf(parts))),
      onChoose: this.options.onChoose,
    };
    const items = [...priced, ...pending].map((move) => {
      const item = moveItem(move, comparison);
      const wasOpen = this.itemOf(move.guess.text)?.querySelector("details")?.open ?? false;
      item.querySelector("details")?.toggleAttribute("open", wasOpen);
      return item;
    });
    this.list.replaceChildren(...items);
    this.list.ariaBusy = String(!this.rankedBy || pending.length > 0);
    this.note.textContent = this.noteText();
  }

  private noteText(): string {
    const { rankedBy, at } = this;
    if (!rankedBy) return t("Looking for the runners-up…");
    const hasNoBook = !at.rows.length && at.words.length > 1 && !this.guide.tree.about.books[at.mode]?.isOwn;
    const countsListedOnly = this.guide.tree.about.neverLose && at.isListed && rankedBy === "page";
    return sentences(
      t("The figure is the guesses that the whole game takes on average, with the best play after that word."),
      at.words.length > 1 && t("Each bar is a group: wider is likelier, and lower leaves fewer words."),
      hasNoBook && t("This site has no ranking of first words for these settings."),
      countsListedOnly &&
        t("These figures count only the listed answers, while the tree also plays to win with any other word."),
    );
  }
}
