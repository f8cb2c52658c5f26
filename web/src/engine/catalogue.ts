import type { Engine } from "./engine";
import type { Catalogue, Preset, RuleFields } from "./types";

/** The library's presets, rules and operators. Empty until the page has loaded. */
export let catalogue: Catalogue = { presets: [], rules: [], operators: [] };

export async function loadCatalogue(engine: Engine): Promise<void> {
  catalogue = await engine.call("catalogue", {});
}

export function presetNamed(name?: string): Preset | undefined {
  return catalogue.presets.find((preset) => preset.name === name);
}

/** Empty if each puzzle brings its own. */
export function targetOf({ rules }: RuleFields): string {
  return presetNamed(rules)?.target ?? "";
}

/** The signs of the operators that the rule `ops` names by their symbols. */
export function operatorList(ops: string): string {
  const named = catalogue.operators.filter(({ basic, symbol }) => basic && ops.includes(symbol));
  return named.map(({ sign }) => sign).join("\u00a0");
}

/** A sentence with each operator that stands alone, as in "only + - * /.", shown by its sign. */
export function withSigns(sentence: string): string {
  const signOf = (word: string): string => (word.length === 1 && operatorList(word)) || word;
  return sentence.replace(/[^ .]+/g, signOf);
}

/** How the library writes an empty list, or a limit that is not set. */
export const none = "none";

/** The names in a rule that is a list. */
export function listed(rule: string | undefined): string[] {
  return !rule || rule === none ? [] : rule.split(",");
}
