#include "solutions/forms.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <tuple>

#include "expression/fold.hpp"
#include "expression/regroup.hpp"
#include "solutions/arena_list.hpp"

namespace twentyfour::detail {
namespace {

using Tokens = std::vector<Expression::Token>;

constexpr std::uint32_t fraction_cost = 1U << 20U;
constexpr std::uint32_t negative_cost = 1U << 12U;
constexpr std::uint32_t bracket_cost = 5;

bool commutes(Operator op) { return op == Operator::add || op == Operator::multiply; }

std::uint32_t step_cost(const Form& left, Operator op, const Form& right, const Number& result) {
  const auto is_sum = [](const Form& form) { return form.left != nullptr && is_additive(form.op); };
  const bool left_bracketed = !is_additive(op) && is_sum(left);
  const bool right_bracketed =
      op == Operator::divide ? right.left != nullptr : op != Operator::add && is_sum(right);
  const std::uint32_t symbol =
      (is_additive(op) ? 0U : 1U) + (commutes(op) ? 0U : 1U) + (op == Operator::divide ? 1U : 0U);
  return symbol + (left_bracketed ? bracket_cost : 0) + (right_bracketed ? bracket_cost : 0) +
         (result.is_whole() ? 0 : fraction_cost) + (result.numerator() < 0 ? negative_cost : 0);
}

/// Keeps the simplest form of each shape, and of equals the first.
class FormSet {
 public:
  explicit FormSet(Arena& arena) : arena_(arena) {}

  /// Empties the set and makes room for `capacity` forms.
  void open(std::uint64_t capacity) {
    forms_.clear();
    mask_ = std::bit_ceil(capacity * 2) - 1;
    if (mask_ >= slot_count_) {
      slots_ = arena_.allocate<std::uint32_t>(mask_ + 1);
      slot_count_ = mask_ + 1;
    }
    std::fill_n(slots_, mask_ + 1, 0);
  }

  void offer(const Form& form) {
    const std::uint64_t identity = form.shape.as_factor();
    for (std::uint64_t place = identity & mask_;; place = (place + 1) & mask_) {
      if (slots_[place] == 0) {
        forms_.push_back(form, arena_);
        slots_[place] = static_cast<std::uint32_t>(forms_.size());
        return;
      }
      Form& kept = forms_.items()[slots_[place] - 1];
      if (kept.shape.as_factor() != identity) continue;
      if (form.cost < kept.cost) kept = form;
      return;
    }
  }

  /// A copy that outlasts the next `open`.
  std::span<const Form> close() const {
    Form* copy = arena_.allocate<Form>(forms_.size());
    std::uninitialized_copy_n(forms_.items().begin(), forms_.size(), copy);
    return {copy, forms_.size()};
  }

 private:
  Arena& arena_;
  ArenaList<Form> forms_;
  /// One more than the form's place, or 0 for none.
  std::uint32_t* slots_ = nullptr;
  std::uint64_t slot_count_ = 0;
  std::uint64_t mask_ = 0;
};

std::span<const Form> forms_of(const Part& part, const std::span<const Form>* known, FormSet& set,
                               Meter& meter) {
  std::uint64_t capacity = 0;
  for (const Join* join = part.joins; join != nullptr; join = join->next) {
    capacity += std::uint64_t{known[join->left->index].size()} * known[join->right->index].size();
  }
  set.open(capacity);
  const int sign = part.value.numerator() < 0 ? -1 : static_cast<int>(part.value != 0);
  for (const Join* join = part.joins; join != nullptr; join = join->next) {
    for (const Form& left : known[join->left->index]) {
      meter.spend(known[join->right->index].size());
      for (const Form& right : known[join->right->index]) {
        set.offer({&part, &left, &right, Shape::of_step(left.shape, join->op, right.shape, sign),
                   left.cost + right.cost + step_cost(left, join->op, right, part.value),
                   join->op});
      }
    }
  }
  return set.close();
}

void append_postfix(const Form& form, Tokens& postfix) {
  if (form.left == nullptr) {
    postfix.emplace_back(form.part->value);
    return;
  }
  append_postfix(*form.left, postfix);
  append_postfix(*form.right, postfix);
  postfix.emplace_back(form.op);
}

struct Member {
  const Form* form;
  Operator op;
};

/// Opens up only what needs no change of operator, which the rules might not allow.
Member* gather(const Form& form, Operator plain, Member* members) {
  if (form.left == nullptr || is_additive(form.op) != is_additive(plain)) {
    *members = {&form, plain};
    return members + 1;
  }
  members = gather(*form.left, plain, members);
  if (form.op == plain) return gather(*form.right, plain, members);
  *members = {form.right, form.op};
  return members + 1;
}

/// Adding before subtracting, and multiplying before dividing, keeps every step legal.
void append_in_order(const Form& form, Tokens& postfix) {
  if (form.left == nullptr) return append_postfix(form, postfix);
  const auto goes_before = [](const Member& first, const Member& second) {
    if (first.op != second.op) return commutes(first.op);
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

std::span<const std::span<const Form>> distinct_forms(const Ways& ways, Arena& arena,
                                                      Meter& meter) {
  auto* known = arena.allocate<std::span<const Form>>(ways.parts.size());
  FormSet set(arena);
  for (const Part* part : ways.parts) {
    if (part->joins != nullptr) {
      std::construct_at(known + part->index, forms_of(*part, known, set, meter));
      continue;
    }
    const Form card = {part, nullptr, nullptr, Shape::of_card(part->value), 0, Operator::add};
    std::construct_at(known + part->index, std::construct_at(arena.allocate<Form>(1), card), 1);
  }
  return {known, ways.parts.size()};
}

Expression written_out(const Form& form, Order order) {
  Tokens postfix;
  postfix.reserve(std::size_t{2} * form.part->cards - 1);
  if (order == Order::any) {
    append_in_order(form, postfix);
    try {
      return Expression(std::move(postfix));
    } catch (const InvalidInput&) {
      // Multiplying first can pass 128 bits where the order that was found does not.
      postfix = {};
    }
  }
  append_postfix(form, postfix);
  return regrouped(postfix);
}

}  // namespace twentyfour::detail
