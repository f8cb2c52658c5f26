import type { Engine } from "./engine";
import type { Catalogue, Operator, Preset } from "./types";

/** The library's presets, rules and operators. Empty until the page has loaded. */
export let catalogue: Catalogue = { presets: [], rules: [], operators: [] };

export async function loadCatalogue(engine: Engine): Promise<void> {
  catalogue = await engine.call("catalogue", {});
}

export function presetNamed(name: string): Preset | undefined {
  return catalogue.presets.find((preset) => preset.name === name);
}

/** Those that the rule `ops` names by their symbols. */
export function operatorsIn(ops: string): Operator[] {
  return catalogue.operators.filter(({ basic, symbol }) => basic && ops.includes(symbol));
}

/** How the library writes an empty list, or a limit that is not set. */
export const none = "none";

/** The names in a rule that is a list. */
export function listed(rule: string | undefined): string[] {
  return !rule || rule === none ? [] : rule.split(",");
}
