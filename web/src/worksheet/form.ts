import type { Choice } from "../controls";
import { counts, field, fold, input, levelField, select } from "../controls";
import { type Attributes, type Child, h } from "../dom";
import { presetNamed } from "../engine/catalogue";
import type { WorksheetOrder } from "../engine/types";
import type { Fields } from "../link";
import { presetField, ruleControls } from "../rules";
import { t } from "../text/language";
import { type ReadyChoice, decks, readyChoiceOf, readyChoices, withReadyChoice } from "./order";

type Change = (fields: Fields) => void;

/** What each choice of cards sets, with an arithmetic that can hold them. */
const cardChoices: Record<keyof typeof t.worksheet.cardChoices, Fields> = {
  usual: {},
  range: { numbers: "1..20" },
  negative: { deck: decks.negative, arithmetic: "integers" },
  fractions: { deck: decks.fractions, arithmetic: "fractions" },
  decimals: { deck: decks.decimals, arithmetic: "fractions" },
  own: { deck: "2 3 4 5 6 8 10 12" },
};

function cardChoiceOf({ numbers, deck }: WorksheetOrder): string {
  if (numbers !== undefined) return "range";
  if (deck === undefined) return "usual";
  return Object.entries(decks).find(([, cards]) => cards === deck)?.[0] ?? "own";
}

/** The controls of one order. */
export class OrderForm {
  constructor(
    private readonly order: WorksheetOrder,
    private readonly change: Change,
  ) {}

  draw(): Child {
    const { order, change } = this;
    const isLadder = order.ladder !== undefined;
    const rising: Choice = ["rising", t.worksheet.rising];
    const dealing = [
      levelField(order.level, this.setter("level"), rising),
      this.box("count", t.worksheet.count, { inputmode: "numeric" }),
      this.box("seed", t.worksheet.number),
    ];
    return [
      h(
        "div",
        { class: "fields" },
        this.readyField(),
        presetField(order.rules, change),
        isLadder ? this.box("ladder", t.numbers) : dealing,
      ),
      fold(
        "sheet-settings",
        t.worksheet.more,
        !readyChoiceOf(order) && this.isUnusual(),
        this.kindField(),
        isLadder ? this.box("target", t.worksheet.targets, { placeholder: "1..100" }) : this.deal(),
        // Every puzzle on a sheet makes its target.
        ruleControls(order, change, "goal"),
      ),
    ];
  }

  private isUnusual(): boolean {
    const inSight = ["rules", "level", "count", "seed"];
    return Object.entries(this.order).some(([name, value]) => value && !inSight.includes(name));
  }

  private setter(name: string): (value: string) => void {
    return (value) => {
      this.change({ [name]: value });
    };
  }

  private box(name: string, label: string, extra?: Attributes): HTMLElement {
    return field(label, input(name, this.order[name] ?? "", this.setter(name), extra));
  }

  private readyField(): HTMLElement {
    const choices: Choice[] = [["", t.worksheet.ownChoice], ...Object.entries(t.worksheet.ready)];
    const choose = (name: string): void => {
      this.change(withReadyChoice(this.order, name ? readyChoices[name as ReadyChoice] : {}));
    };
    const chosen = readyChoiceOf(this.order) ?? "";
    return field(t.worksheet.readyTitle, select("ready", choices, chosen, choose));
  }

  private kindField(): HTMLElement {
    const choose = (kind: string): void => {
      const ladder = this.order.rules === "year" ? readyChoices.year : readyChoices.fours;
      this.change({ ladder: kind === "ladder" ? ladder.ladder : undefined, target: undefined });
    };
    const chosen = this.order.ladder === undefined ? "puzzles" : "ladder";
    return field(
      t.worksheet.kind,
      select("kind", Object.entries(t.worksheet.kinds), chosen, choose),
    );
  }

  private deal(): Child {
    const { order } = this;
    const preset = presetNamed(order.rules);
    const count = (name: string, usual: string, choices: Choice[]): HTMLElement =>
      select(name, choices, order[name] ?? usual, (value) => {
        this.change({ [name]: value === usual ? undefined : value });
      });
    const chooseCards = (choice: string): void => {
      const fields = cardChoices[choice as keyof typeof cardChoices];
      this.change({ numbers: undefined, deck: undefined, ...fields });
    };
    const cards = Object.entries(t.worksheet.cardChoices);
    const sheets = counts(1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20);
    const sizes = counts(2, 3, 4, 5, 6, 7, 8);
    return [
      field(t.worksheet.sheets, count("sheets", "1", sheets)),
      field(t.worksheet.handSize, count("hand-size", String(preset?.handSize ?? ""), sizes)),
      this.box("target", t.worksheet.targetOrRange, { placeholder: preset?.target ?? t.dealt }),
      field(t.worksheet.cards, select("cards", cards, cardChoiceOf(order), chooseCards)),
      order.numbers !== undefined && this.box("numbers", t.worksheet.range),
      order.deck !== undefined && this.box("deck", t.worksheet.deck),
    ];
  }
}
