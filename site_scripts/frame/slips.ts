// A control marked `data-once` moves the game on or goes away, so a second tap there at once is a slip.

/** The usual limit of a double click. */
const SLIP_MS = 500;
/** About half a fingertip. */
const SLIP_PX = 24;

function isSlipAfter(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < SLIP_MS && distance < SLIP_PX;
}

export function ignoreSlips(): void {
  let guarded: MouseEvent | undefined;

  function guard(click: MouseEvent): void {
    const isByKey = click.detail === 0;
    if (isByKey) return;
    if (guarded && isSlipAfter(guarded, click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      guarded = (click.target as Element).closest("[data-once]") ? click : undefined;
    }
  }

  addEventListener("click", guard, true);
}
