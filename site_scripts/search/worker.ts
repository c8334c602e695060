// The worker: it takes the game, and then answers each question in turn.
import { Planner } from "./planner";
import type { Game, Question } from "./questions";

let planner: Planner;
self.onmessage = ({ data }: MessageEvent<Game | Question>) => {
  if ("codes" in data) planner = new Planner(data);
  else postMessage(planner.answer(data));
};
