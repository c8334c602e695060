// "Why this move" as a script of its own, which Play loads only when it is opened.
import { mountWhy } from "./view";

Object.assign(globalThis, { mountWhy });
