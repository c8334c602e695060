// The page of the player's own games: what it holds, grading in the background, and drawing.
import { byId } from "../common/dom";
import { goToTreeFor, showMode } from "../common/editions";
import { plural, sentences, t } from "../common/text";
import { harderOf, MODES } from "../game/modes";
import { Tree } from "../game/tree";
import { Grader } from "./grader";
import { newList } from "./list";
import { dayName, fill } from "./parts";
import { drawReport } from "./report";
import { identityOf, today } from "./saved";
import type { GradedGame } from "./season";
import {
  askToPersist,
  byAge,
  deleteGame,
  explained,
  type KeptGame,
  keptGames,
  lastExport,
  onGamesChange,
  putGame,
} from "./store";
import { runTransfer } from "./transfer";

/** Whole rows of two or three cards at first, and then a season with each tap. */
const GAMES_LISTED = { atFirst: 6, more: 100 };
/** While games are graded, the figures are drawn and saved this often. */
const REDRAW_MS = 1000;
/** Another tab's import sends an event for each game. */
const SETTLE_MS = 50;

/** A game with no date may be today's if it came today. One that has just been imported needs no hiding. */
function mayBeTodays({ date, keptOn, keptAt }: KeptGame, day: string): boolean {
  return date ? date >= day : keptOn >= day && keptAt < performance.timeOrigin;
}

class Page {
  /** Oldest first. */
  private games: KeptGame[] = [];
  private readonly deleted = new Map<string, KeptGame>();
  private damaged = 0;
  /** Why the store refused the last thing asked of it. */
  private refusal = "";
  private showsToday = false;
  private mostListed = GAMES_LISTED.atFirst;
  private isGrading = false;
  private isPersistent?: Promise<boolean>;
  private readonly grader: Grader;
  private readonly drawList: ReturnType<typeof newList>;
  private readonly handOver: () => void;
  private readonly withAdvice = byId<HTMLInputElement>("with-advice");

  constructor(private readonly tree: Tree) {
    this.grader = new Grader(tree, byId("report").dataset.mark ?? "");
    this.handOver = runTransfer(tree, () => this.refresh());
    this.drawList = newList(tree, {
      remove: (game) =>
        this.refresh(() => {
          deleteGame(game);
          this.deleted.set(identityOf(game), game);
        }),
      restore: (game) => this.refresh(() => putGame(game)),
      mark: (game, advice) => this.refresh(() => putGame({ ...game, advice })),
    });
  }

  start(): void {
    this.withAdvice.addEventListener("change", () => this.draw());
    byId("show-today").addEventListener("click", () => {
      this.showsToday = !this.showsToday;
      this.draw();
    });
    byId("more").addEventListener("click", () => {
      this.mostListed += GAMES_LISTED.more;
      this.draw();
    });
    let planned: ReturnType<typeof setTimeout> | undefined;
    onGamesChange(() => {
      clearTimeout(planned);
      planned = setTimeout(() => this.refresh(), SETTLE_MS);
    });
    addEventListener("pagehide", () => this.grader.save(this.games));
    this.refresh();
    this.goToBestTree();
  }

  /**
   * A tree measures no game in an easier mode than its own, so the page belongs on the tree of the easiest one played.
   * It goes on working here, in case a weak signal holds up that tree's page.
   */
  private goToBestTree(): void {
    const easiest = MODES.find((mode) => this.games.some((game) => game.mode === mode));
    const mode = easiest ?? "normal";
    showMode(mode);
    if (goToTreeFor(mode, () => "games.html")) this.handOver();
  }

  /** Make any change to the store, and then show what it holds. */
  private refresh(change?: () => void): void {
    try {
      change?.();
      ({ games: this.games, damaged: this.damaged } = keptGames());
      this.refusal = "";
    } catch (error) {
      this.refusal = explained(error);
    }
    for (const game of this.games) this.deleted.delete(identityOf(game));
    if (this.games.length) this.isPersistent ??= askToPersist();
    this.draw();
    if (change && this.refusal) byId("trouble").scrollIntoView({ block: "center" });
    const { mode } = this.tree.about;
    const hasEasierGame = this.games.some((game) => harderOf(game.mode, mode) !== game.mode);
    if (hasEasierGame) this.goToBestTree();
    void this.gradeAll();
  }

  /** Newest first, and games that count before those that do not. */
  private nextToGrade(): KeptGame | undefined {
    const waiting = this.games.filter((game) => !this.grader.outcomeOf(game));
    return waiting.findLast((game) => !game.advice) ?? waiting.at(-1);
  }

  private async gradeAll(): Promise<void> {
    if (this.isGrading) return;
    this.isGrading = true;
    let drawnAt = performance.now();
    for (let game = this.nextToGrade(); game; game = this.nextToGrade()) {
      // A game that keeps to the tree never waits for the worker, so taps get their turn here.
      await new Promise((resolve) => setTimeout(resolve));
      await this.grader.grade(game);
      const isDue = performance.now() - drawnAt > REDRAW_MS || !this.nextToGrade();
      if (!isDue) continue;
      this.grader.save(this.games);
      this.draw();
      drawnAt = performance.now();
    }
    this.isGrading = false;
  }

  private draw(): void {
    const day = today();
    const isHidden = (game: KeptGame) => !this.showsToday && mayBeTodays(game, day);
    const graded = this.games.flatMap((game): GradedGame[] => {
      const grade = this.grader.outcomeOf(game);
      return typeof grade === "object" ? [{ game, grade }] : [];
    });
    const counted = graded.filter(({ game }) => this.withAdvice.checked || !game.advice);
    drawReport(this.tree, counted, isHidden);
    this.drawStatus({ graded: graded.length, counted: counted.length });

    const newestFirst = [...this.games, ...this.deleted.values()].sort(byAge).reverse();
    const listed = newestFirst.slice(0, this.mostListed).map((game) => ({
      game,
      outcome: this.grader.outcomeOf(game),
      isHidden: isHidden(game),
      isDeleted: this.deleted.has(identityOf(game)),
    }));
    this.drawList(listed);
    byId("kept").hidden = !listed.length;
    byId("empty").hidden = listed.length > 0;
    byId("more").hidden = listed.length === newestFirst.length;
    byId("show-today").hidden = !newestFirst.some((game) => mayBeTodays(game, day));
    fill(byId("show-today"), this.showsToday ? t("Hide today’s words") : t("Show today’s words"));
    void this.drawSafety();
  }

  private drawStatus({ graded, counted }: { graded: number; counted: number }): void {
    const { games, damaged } = this;
    const waiting = games.filter((game) => !this.grader.outcomeOf(game)).length;
    const skipped = games.length - waiting - graded;
    const assisted = graded - counted;
    const status = sentences(
      games.length > 0 && plural("{count} game is kept.", "{count} games are kept.", games.length),
      assisted > 0 && plural("{count} had advice, and is left out.", "{count} had advice, and are left out.", assisted),
      skipped > 0 &&
        plural("{count} cannot be graded: see the list.", "{count} cannot be graded: see the list.", skipped),
    );
    fill(byId("status"), status);
    byId("grading").hidden = !waiting;
    Object.assign(byId("progress"), { max: games.length || 1, value: games.length - waiting });
    byId("advice-choice").hidden = !games.some((game) => game.advice);
    const unread =
      damaged > 0 && plural("{count} kept game cannot be read.", "{count} kept games cannot be read.", damaged);
    fill(byId("trouble"), sentences(this.refusal, unread));
    byId("trouble").hidden = !this.refusal && !unread;
  }

  private async drawSafety(): Promise<void> {
    const exported = lastExport();
    byId("export").hidden = !this.games.length;
    byId("safety").hidden = !this.games.length;
    fill(byId("exported"), exported ? t("Last export: {day}.", { day: dayName(exported) }) : t("No export yet."));
    byId("may-drop").hidden = !!(await this.isPersistent);
  }
}

new Page(new Tree(packedTree)).start();
