// A control marked `data-once` moves the game on or goes away. A second tap there at once is a slip.
"use strict";
{
  const [SLIP_MS, SLIP_PX] = [500, 24];
  let last;
  const guard = (event) => {
    if (!event.detail) return; // a key press
    const { timeStamp, clientX, clientY } = event;
    if (
      last &&
      timeStamp - last.timeStamp < SLIP_MS &&
      Math.hypot(clientX - last.clientX, clientY - last.clientY) < SLIP_PX
    ) {
      event.preventDefault();
      event.stopPropagation();
    } else last = event.target.closest("[data-once]") && { timeStamp, clientX, clientY };
  };
  addEventListener("click", guard, true);
}
