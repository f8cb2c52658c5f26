#include "engine/solutions/forms.hpp"

#include <array>
#include <bit>
#include <memory>
#include <tuple>

#include "expression/regroup.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {
namespace {

constexpr std::uint32_t fraction_cost = 1U << 20U;
constexpr std::uint32_t negative_cost = 1U << 12U;
constexpr std::uint32_t bracket_cost = 5;

std::uint32_t writing_cost(const Form& left, Operator op, const Form& right) {
  const auto if_sum = [](const Form& form) {
    return form.chain == ChainKind::sum ? bracket_cost : 0;
  };
  const std::uint32_t operands = left.cost + right.cost;
  if (is_additive(op)) return inverts(op) ? operands + 1 + if_sum(right) : operands;
  if (op == Operator::multiply) return operands + 1 + if_sum(left) + if_sum(right);
  return operands + 3 + if_sum(left) + (right.left != nullptr ? bracket_cost : 0);
}

/// The simplest form of each outline, and of equals the first.
std::span<const Form> forms_of(const Part& part, const std::span<const Form>* known, Arena& arena,
                               Meter& meter) {
  if (part.joins == nullptr) {
    return {arena.keep(Form{.part = &part, .outline = Outline::of_card(part.value)}), 1};
  }
  const int sign = part.value.numerator() < 0 ? -1 : static_cast<int>(part.value != 0);
  const std::uint32_t value_cost =
      (part.value.is_whole() ? 0 : fraction_cost) + (sign < 0 ? negative_cost : 0);
  const auto joined = [&](const Form& left, Operator op, const Form& right) {
    const Outline outline = Outline::of_step(left.outline, op, right.outline, sign);
    const std::uint32_t cost = value_cost + writing_cost(left, op, right);
    return Form{&part, &left, &right, outline, cost, op, chain_of(op)};
  };
  if (part.ways == 1) {
    const Join& only = *part.joins;
    const Form form = joined(known[only.left->index][0], only.op, known[only.right->index][0]);
    return {arena.keep(form), 1};
  }

  std::uint64_t capacity = 0;
  for (const Join* join = part.joins; join != nullptr; join = join->next) {
    capacity += std::uint64_t{known[join->left->index].size()} * known[join->right->index].size();
  }
  Form* const forms = arena.allocate<Form>(capacity);
  std::size_t count = 0;
  const std::uint64_t last = std::bit_ceil(capacity + capacity / 2) - 1;
  Form** const slots = arena.allocate_filled<Form*>(last + 1, nullptr);
  const auto offer = [&](const Form& form) {
    std::uint64_t place = form.outline.as_factor & last;
    while (slots[place] != nullptr && slots[place]->outline.as_factor != form.outline.as_factor) {
      place = (place + 1) & last;
    }
    if (slots[place] == nullptr) slots[place] = std::construct_at(forms + count++, form);
    if (form.cost < slots[place]->cost) *slots[place] = form;
  };
  for (const Join* join = part.joins; join != nullptr; join = join->next) {
    for (const Form& left : known[join->left->index]) {
      meter.spend(known[join->right->index].size());
      for (const Form& right : known[join->right->index]) offer(joined(left, join->op, right));
    }
  }
  return {forms, count};
}

void append_postfix(const Form& form, Tokens& postfix) {
  if (form.left == nullptr) return postfix.push_back(form.part->value);
  append_postfix(*form.left, postfix);
  append_postfix(*form.right, postfix);
  postfix.emplace_back(form.op);
}

struct Member {
  const Form* form;
  Operator op;
};

/// Opens up only what needs no change of operator, which the rules might not allow.
Member* gather(const Form& form, Operator op, Member* members) {
  if (inverts(op) || form.chain != chain_of(op)) {
    *members = {&form, op};
    return members + 1;
  }
  return gather(*form.right, form.op, gather(*form.left, op, members));
}

/// Adding before subtracting, and multiplying before dividing, keeps every step legal.
void append_in_order(const Form& form, Tokens& postfix) {
  if (form.left == nullptr) return append_postfix(form, postfix);
  const auto goes_before = [](const Member& first, const Member& second) {
    if (first.op != second.op) return !inverts(first.op);
    return std::tie(first.form->part->cards, first.form->part->value) >
           std::tie(second.form->part->cards, second.form->part->value);
  };
  std::array<Member, max_hand_size> members;
  Member* const first = members.data();
  Member* const end =
      gather(form, is_additive(form.op) ? Operator::add : Operator::multiply, first);
  // An insertion sort, because it is stable and allocates nothing.
  for (Member* next = first + 1; next != end; ++next) {
    std::rotate(std::upper_bound(first, next, *next, goes_before), next, next + 1);
  }
  for (const Member* member = first; member != end; ++member) {
    append_in_order(*member->form, postfix);
    if (member != first) postfix.emplace_back(member->op);
  }
}

}  // namespace

std::span<Choice> distinct_forms(const Ways& ways, Arena& arena, Meter& meter) {
  auto* known = arena.allocate<std::span<const Form>>(ways.parts.size());
  for (const Part* part : ways.parts) {
    std::construct_at(known + part->index, forms_of(*part, known, arena, meter));
  }
  std::size_t room = 0;
  for (const Part* root : ways.roots) room += known[root->index].size();
  auto* const choices = arena.allocate<Choice>(room);
  std::size_t count = 0;
  for (const Part* root : ways.roots) {
    for (const Form& form : known[root->index]) choices[count++] = {&form};
  }
  return {choices, count};
}

Expression written_out(const Form& form, const Rules& rules) {
  const auto is_legal = [&rules](const Expression& expression) {
    return !rules.max_value || std::ranges::all_of(expression.steps(), [&rules](const Step& step) {
      return allows(rules, step.result);
    });
  };
  Tokens postfix;
  postfix.reserve(std::size_t{2} * form.part->cards - 1);
  if (rules.order == Order::any) {
    append_in_order(form, postfix);
    try {
      if (Expression sorted(std::move(postfix)); is_legal(sorted)) return sorted;
    } catch (const InvalidInput&) {
      // Multiplying first can pass 128 bits where the order that was found does not.
    }
    postfix = {};
  }
  append_postfix(form, postfix);
  Expression plain = regrouped(postfix);
  return is_legal(plain) ? plain : Expression(std::move(postfix));
}

}  // namespace twentyfour::detail
