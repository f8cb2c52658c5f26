import { playingCard } from "../cards";
import { Controls, counts, fold, form, submitButton } from "../controls";
import { asTheLibraryReads, cardFields, handSizeField, levelField } from "../dealing";
import { type Child, h } from "../dom";
import { targetOf } from "../engine/catalogue";
import type { GameSetup, Seat, Suit } from "../engine/types";
import { type Fields, freshSeed } from "../link";
import { changesRules, presetField, ruleControls } from "../rules";
import { recallFields, remember } from "../storage";
import { t } from "../text/language";

const modes = ["solo", "computer", "friends"] as const;

const showcase: Record<Suit, string> = { spades: "1", hearts: "12", clubs: "5", diamonds: "8" };

const usual = {
  mode: "solo",
  rules: "ccc",
  rounds: "10",
  opponents: "1",
  people: "2",
  skill: "regular",
};

const ofNoGame = ["mode", "opponents", "people", "skill", "rounds", "seed"];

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
      const typed = asTheLibraryReads(this.chosen);
      const fields = { ...typed, seed: typed.seed || freshSeed() };
      this.start({ fields, rounds: Number(typed.rounds), seats: this.seats() });
    };
    const fan = Object.entries(showcase).map(([suit, value], place) =>
      playingCard(value, suit as Suit, 8 * place - 12),
    );
    const actions = h("div", { class: "actions" }, submitButton("deal", t.play.start), resume);
    return h(
      "div",
      { class: "setup" },
      h(
        "section",
        { class: "felt welcome" },
        h("div", { class: "fan", "aria-hidden": "true" }, fan),
        h("h2", {}, t.play.headline),
        h("p", {}, t.play.lead),
      ),
      form(
        "panel",
        deal,
        h("fieldset", { class: "modes" }, h("legend", {}, t.play.mode), this.modeChoices()),
        this.fields(),
        h("footer", {}, notice, actions),
      ),
    );
  }

  /** A seed is for one game: the next would have the same cards. */
  forgetSeed(): void {
    this.change({ seed: undefined });
  }

  private change(fields: Fields): void {
    this.chosen = { ...this.chosen, ...fields };
    remember("setup", JSON.stringify(this.chosen));
    this.changed();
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
    const controls = new Controls(chosen, this.change.bind(this));
    const fields = [
      chosen.mode === "computer" && [
        controls.menu("opponents", t.play.opponents, counts(1, 2, 3)),
        controls.menu("skill", t.play.skill, Object.entries(t.play.skills)),
      ],
      chosen.mode === "friends" && controls.menu("people", t.play.people, counts(2, 3, 4)),
      presetField(controls, ofNoGame),
      levelField(controls),
      cardFields(controls),
      controls.menu("rounds", t.play.rounds, counts(5, 10, 20, 50, 100)),
      controls.box("seed", t.seed, { inputmode: "numeric", placeholder: t.play.randomSeed }),
    ];
    const rules = fold(
      "game-rules",
      t.moreRules,
      changesRules(chosen) || Boolean(chosen.target) || Boolean(chosen["hand-size"]),
      controls.box("target", t.target, { placeholder: targetOf(chosen) || t.dealt }),
      handSizeField(controls, 2, 3, 4, 5, 6),
      ruleControls(controls),
    );
    return [h("div", { class: "fields" }, fields), rules];
  }
}
