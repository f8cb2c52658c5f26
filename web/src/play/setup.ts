import { playingCard } from "../cards";
import type { Choice } from "../controls";
import { counts, field, fold, form, input, levelField, select, submitButton } from "../controls";
import { type Child, h } from "../dom";
import { presetNamed } from "../engine/catalogue";
import { type Card, type GameSetup, type Seat, seats } from "../engine/types";
import { type Fields, freshSeed } from "../link";
import { changesRules, presetField, ruleControls } from "../rules";
import { recallFields, remember } from "../storage";
import { t } from "../text/language";

const modes = ["solo", "computer", "friends"] as const;

const showcase: Card[] = [
  { value: "1", suit: "spades" },
  { value: "12", suit: "hearts" },
  { value: "5", suit: "clubs" },
  { value: "8", suit: "diamonds" },
];

const usual = {
  mode: "solo",
  rules: "ccc",
  target: "",
  level: "",
  rounds: "10",
  seed: "",
  opponents: "1",
  people: "2",
  skill: "regular",
};

function remembered(): Fields {
  const stored = Object.entries(recallFields("setup"));
  return Object.fromEntries(stored.filter(([, value]) => typeof value === "string")) as Fields;
}

/** The form that starts a game. It is found as it was left. */
export class SetupForm {
  private chosen: typeof usual & Fields = { ...usual, ...remembered() };

  constructor(
    private readonly changed: () => void,
    private readonly start: (setup: GameSetup) => void,
  ) {}

  draw(notice: Child, resume: Child): Child {
    const deal = (): void => {
      const { chosen } = this;
      const seed = chosen.seed.normalize("NFKC").trim() || freshSeed();
      this.start({ ...chosen, seed, rounds: Number(chosen.rounds), seats: this.seats() });
    };
    return h(
      "div",
      { class: "setup" },
      h(
        "section",
        { class: "felt welcome" },
        h("div", { class: "fan", "aria-hidden": "true" }, showcase.map(playingCard)),
        h("h2", {}, t.play.headline),
        h("p", {}, t.play.lead),
      ),
      form(
        "panel",
        deal,
        h("fieldset", { class: "modes" }, h("legend", {}, t.play.mode), this.modeChoices()),
        h("div", { class: "fields" }, this.fields()),
        this.ruleFold(),
        notice,
        h("div", { class: "actions" }, submitButton("deal", t.play.start), resume),
      ),
    );
  }

  private change(fields: Fields): void {
    this.chosen = { ...this.chosen, ...fields };
    remember("setup", JSON.stringify(this.chosen));
    this.changed();
  }

  private setter(name: keyof typeof usual): (value: string) => void {
    return (value) => {
      this.change({ [name]: value });
    };
  }

  private seats(): Seat[] {
    const { mode, people, opponents, skill } = this.chosen;
    const filled = (count: string, seat: Seat): Seat[] =>
      Array.from({ length: Number(count) }, () => seat);
    if (mode === "friends") return filled(people, "human");
    return ["human", ...(mode === "computer" ? filled(opponents, skill as Seat) : [])];
  }

  private modeChoices(): Child {
    return modes.map((mode) => {
      const [name, detail] = t.play.modes[mode];
      const onchange = this.change.bind(this, { mode });
      const checked = mode === this.chosen.mode;
      return h(
        "label",
        {},
        h("input", { id: `mode-${mode}`, type: "radio", name: "mode", checked, onchange }),
        h("span", {}, h("strong", {}, name), h("small", {}, detail)),
      );
    });
  }

  private fields(): Child {
    const { chosen } = this;
    const choice = (name: keyof typeof usual, choices: Choice[]): HTMLElement =>
      select(name, choices, chosen[name], this.setter(name));
    const skills = seats
      .filter((seat) => seat !== "human")
      .map((seat): Choice => [seat, t.play.seats[seat]]);
    const seedHelp = { inputmode: "numeric", placeholder: t.play.randomSeed };
    return [
      chosen.mode === "computer" && [
        field(t.play.opponents, choice("opponents", counts(1, 2, 3))),
        field(t.play.skill, choice("skill", skills)),
      ],
      chosen.mode === "friends" && field(t.play.people, choice("people", counts(2, 3, 4))),
      presetField(chosen.rules, this.change.bind(this)),
      levelField(chosen.level, this.setter("level")),
      field(t.play.rounds, choice("rounds", counts(5, 10, 20, 50, 100))),
      field(t.seed, input("seed", chosen.seed, this.setter("seed"), seedHelp)),
    ];
  }

  private ruleFold(): Child {
    const { chosen } = this;
    const placeholder = presetNamed(chosen.rules)?.target ?? t.dealt;
    return fold(
      "game-rules",
      t.moreRules,
      changesRules(chosen) || chosen.target !== "",
      field(t.target, input("target", chosen.target, this.setter("target"), { placeholder })),
      ruleControls(chosen, this.change.bind(this)),
    );
  }
}
