// The page's text. English stands in the source, and a site in another language brings its catalogue.

export interface Catalogue {
  language: string;
  /** By the English text, or its singular: a translation for each plural form. */
  messages: Record<string, string[]>;
  formOf(count: number): number | boolean;
}
type Values = Record<string, string | number>;

declare global {
  var catalogue: Catalogue | undefined;
}

const language = () => globalThis.catalogue?.language ?? "en";
const formats = new Map<string, Intl.NumberFormat>();

function formatted(number: number, style: "decimal" | "percent", digits: number): string {
  const format =
    formats.get(style + digits) ??
    new Intl.NumberFormat(language(), {
      style,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      useGrouping: true,
      roundingMode: "halfEven", // as the commands round
    });
  formats.set(style + digits, format);
  return format.format(number).replace("-", "−");
}

export const decimal = (number: number, digits = 0) => formatted(number, "decimal", digits);

/** A share that is not 0 never shows as that. */
export function percent(share: number, digits = 0): string {
  const least = 10 ** -(digits + 2);
  const wouldShowAsNone = share > 0 && share <= least / 2;
  if (!wouldShowAsNone) return formatted(share, "percent", digits);
  return t("under {share}", { share: formatted(least, "percent", digits) });
}

const filled = (text: string, values: Values) =>
  text.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === "number" ? decimal(value) : value;
  });

/** A text in the page's language, with each `{name}` filled in. */
export const t = (text: string, values: Values = {}) =>
  filled(globalThis.catalogue?.messages[text]?.[0] ?? text, values);

export function plural(one: string, many: string, count: number, values: Values = {}): string {
  const translated = globalThis.catalogue?.messages[one]?.[Number(globalThis.catalogue.formOf(count))];
  return filled(translated ?? (count === 1 ? one : many), { ...values, count });
}

export const anyOf = (items: string[]) => new Intl.ListFormat(language(), { type: "disjunction" }).format(items);
/** Join those of the sentences that are there. */
export const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");
