import { playingCard } from "../cards";
import { field, form, input, levelField, presetField, select, submitButton } from "../controls";
import { type Child, h } from "../dom";
import { type Card, type GameSetup, type Seat, seats } from "../engine/types";
import { freshSeed } from "../link";
import { t } from "../text/language";

const modes = ["solo", "computer", "friends"] as const;

const showcase: Card[] = [
  { value: "1", suit: "spades" },
  { value: "12", suit: "hearts" },
  { value: "5", suit: "clubs" },
  { value: "8", suit: "diamonds" },
];

function counts(...choices: number[]): [string, string][] {
  return choices.map((count) => [String(count), String(count)]);
}

/** The form that starts a game. */
export class SetupForm {
  private mode: (typeof modes)[number] = "solo";
  private readonly chosen = {
    rules: "ccc",
    level: "",
    rounds: "10",
    seed: "",
    opponents: "1",
    people: "2",
    skill: "regular",
  };

  constructor(
    private readonly changed: () => void,
    private readonly start: (setup: GameSetup) => void,
  ) {}

  draw(notice: Child, resume: Child): Child {
    const { chosen } = this;
    const deal = (): void => {
      const seed = chosen.seed.trim() || freshSeed();
      const { rules, level } = chosen;
      this.start({ rules, level, seed, rounds: Number(chosen.rounds), seats: this.seats() });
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
        notice,
        h("div", { class: "actions" }, submitButton("deal", t.play.start), resume),
      ),
    );
  }

  private seats(): Seat[] {
    const { people, opponents, skill } = this.chosen;
    if (this.mode === "friends") return Array<Seat>(Number(people)).fill("human");
    const computers = this.mode === "computer" ? Number(opponents) : 0;
    return ["human", ...Array<Seat>(computers).fill(skill as Seat)];
  }

  private modeChoices(): Child {
    return modes.map((mode) => {
      const [name, detail] = t.play.modes[mode];
      const onchange = (): void => {
        this.mode = mode;
        this.changed();
      };
      const checked = mode === this.mode;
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
    const choice = (name: keyof typeof chosen, choices: [string, string][]): HTMLElement =>
      select(name, choices, chosen[name], (value) => (chosen[name] = value));
    const skills = seats
      .filter((seat) => seat !== "human")
      .map((seat): [string, string] => [seat, t.play.seats[seat]]);
    const seedHelp = { inputmode: "numeric", placeholder: t.play.randomSeed };
    return [
      this.mode === "computer" && [
        field(t.play.opponents, choice("opponents", counts(1, 2, 3))),
        field(t.play.skill, choice("skill", skills)),
      ],
      this.mode === "friends" && field(t.play.people, choice("people", counts(2, 3, 4))),
      presetField(chosen.rules, (name) => (chosen.rules = name)),
      levelField(chosen.level, (level) => (chosen.level = level)),
      field(t.play.rounds, choice("rounds", counts(5, 10, 20, 50, 100))),
      field(
        t.seed,
        input("seed", chosen.seed, (seed) => (chosen.seed = seed), seedHelp),
      ),
    ];
  }
}
