// The panel that checks an answer, or working.

import { button, form, input, submitButton } from "../controls";
import { type Child, h, reveal } from "../dom";
import type { Checked } from "../engine/types";
import { faceOf, keysFor } from "../keys";
import { hintList, maths, verdictNotice } from "../maths";
import { inOneLine, typeset } from "../notation";
import { announce } from "../speech";
import { t } from "../text/language";
import { type Run, panel } from "./panels";
import type { Study } from "./study";

function finding({ verdict, expression, sameAs, deadEnd, left }: Checked): string {
  if (left) return t.keepGoing(left);
  if (verdict.reason !== "correct") {
    const lost = deadEnd ? t.solve.deadEnd(deadEnd) : "";
    return lost && verdict.fault === "unfinished" ? lost : `${t.verdict(verdict)} ${lost}`;
  }
  if (!expression) return t.verdict(verdict);
  if (!sameAs) return t.solve.isNew;
  return sameAs.text === expression.text ? t.solve.isRepeat : t.solve.isKnown(inOneLine(sameAs));
}

function checkedText(checked: Checked): string {
  const remarks = checked.remarks.map((remark) => t.solve.remarks[remark]);
  return [finding(checked), ...remarks].join(" ").trim();
}

/** Types at the caret, as the keyboard would. */
function insert(text: string): void {
  const box = document.getElementById("working") as HTMLTextAreaElement;
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
  box.focus();
}

function keypad({ read }: Study): HTMLElement {
  const key = (name: string, face: Child, text: string): HTMLElement =>
    button(`type-${name}`, face, insert.bind(null, text), {
      "aria-label": t.operators[name] ?? name,
    });
  // Digits are joined just by typing them, and one minus serves for a sign too.
  const keys = keysFor(read.rules).filter(
    ({ sign }, place, all) => sign && all.findIndex((other) => other.sign === sign) === place,
  );
  return h(
    "div",
    { class: "keypad actions" },
    keys.map((each) => key(each.name, faceOf(each), each.sign)),
    key("open", "(", "("),
    key("close", ")", ")"),
  );
}

function drawNudge(study: Study, run: Run): Child {
  const { checked, nudge } = study;
  if (!checked?.left || !study.hasAnswer) return null;
  const hints = nudge?.hints.filter(({ kind }) => kind !== "outlook").slice(0, 1) ?? [];
  const ask = run.bind(null, study.hintFromWorking.bind(study));
  return h(
    "div",
    { class: "nudge", "aria-live": "polite" },
    nudge ? hintList({ ...nudge, hints }) : button("nudge", t.solve.hintFromHere, ask),
  );
}

export function checkPanel(study: Study, run: Run): Child {
  const { checked, found, outlook, solutions } = study;
  const submit = (): void => {
    run(async () => {
      await study.check();
      if (!study.checked) return;
      announce(checkedText(study.checked));
      requestAnimationFrame(reveal.bind(null, "#verdict"));
    });
  };
  const type = (text: string): void => {
    study.type(text);
    run(() => undefined);
  };
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submit();
  };
  const box = input("working", study.progress.typed, type, {
    rows: Math.min(study.progress.typed.split("\n").length, 12),
    placeholder: t.solve.yourAnswer,
    "aria-label": t.solve.yourAnswer,
    onkeydown,
  });
  // Short of the target under `closest`, an answer on the other side is right but not counted.
  const mayTie = outlook?.status === "best" && outlook.goal === "closest";
  const counted = solutions?.complete && !mayTie;
  const tone = checked?.verdict.reason === "correct" ? "good" : checked?.left ? "" : "bad";
  return panel(
    "checkTitle",
    form("inline", submit, box, submitButton("check", t.solve.check)),
    keypad(study),
    checked && verdictNotice(checkedText(checked), tone, checked.verdict),
    drawNudge(study, run),
    found.length > 0 &&
      h(
        "p",
        { class: "found" },
        t.solve.found(found.length, counted ? solutions.count : undefined),
        found.map((answer) => maths(typeset(answer))),
      ),
  );
}
