#pragma once

// Reads what a program printed. The tester compiles this file and each validator.cpp has a copy of
// its text, so the two always agree. It therefore keeps to C++11 and the standard library.
#include <algorithm>
#include <climits>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace portable {

/// What an answer must keep to. It is an expression, unless it is a chain or steps.
struct Terms {
  bool is_chain = false;
  bool is_steps = false;
  bool has_faces = false;
  bool uses_all = true;
  bool keeps_order = false;
  bool left_to_right = false;
  bool allows_fractions = false;
  bool allows_negatives = false;
  bool allows_zero = false;
  bool truncates = false;
  long long largest_step = LLONG_MAX;
  long long most_brackets = LLONG_MAX;
  std::string operators;
};

/// Thrown for an answer that is wrong in itself. It has no sentence if it cannot be read.
struct Rejection {
  std::string sentence;
};

inline void require(bool holds, const char* sentence = "") {
  if (!holds) throw Rejection{sentence};
}

/// The value of A, J, Q or K, and otherwise 0.
inline int face_value(char letter) {
  const std::size_t place = std::string("JQK").find(letter);
  if (place != std::string::npos) return 11 + static_cast<int>(place);
  return letter == 'A' ? 1 : 0;
}

/// An answer is one line, or `step_count` lines if it starts with a step. Spaces at the end of a
/// line and empty lines at the end of the output are dropped.
inline std::vector<std::string> split_answers(std::string output, std::size_t step_count) {
  const char* const spaces = " \t\r\n";
  output.erase(output.find_last_not_of(spaces) + 1);
  std::vector<std::string> answers;
  std::size_t lines_due = 0;
  for (std::size_t start = 0, end = 0; start < output.size(); start = end + 1) {
    end = std::min(output.find('\n', start), output.size());
    std::string line = output.substr(start, end - start);
    line.erase(line.find_last_not_of(spaces) + 1);
    if (lines_due > 0) {
      answers.back() += '\n' + line;
      --lines_due;
    } else {
      if (step_count > 0 && line.find('=') != std::string::npos) lines_due = step_count - 1;
      answers.push_back(line);
    }
  }
  return answers;
}

/// Works one answer out exactly. Nothing overflows, since only cards and earlier results are ever
/// joined, and a hand is at most six cards of up to 1,000.
class Worker {
 public:
  Worker(Terms terms, const std::vector<int>& hand, std::string answer)
      : terms_(std::move(terms)), unused_(hand.begin(), hand.end()), text_(std::move(answer)) {}

  /// The whole number that the answer makes. Throws Rejection.
  long long value() {
    // The length bounds the depth of brackets, and so of the stack.
    require(text_.size() <= 1000);
    require(std::count(text_.begin(), text_.end(), '(') <= terms_.most_brackets,
            "That answer has too many brackets.");
    const Value made = terms_.is_steps ? steps() : run_of(terms_.is_chain ? "+-*/" : "+-");
    require(place_ == text_.size());
    require(unused_.empty() || !terms_.uses_all, "That answer leaves a number unused.");
    require(made.top % made.bottom == 0, "That answer does not make a whole number.");
    return made.top / made.bottom;
  }

 private:
  struct Value {
    long long top;
    long long bottom;
    bool is_card;
  };

  /// Passes the next character if it is one of these, and returns it. Otherwise it returns 0.
  char take(const std::string& letters) {
    while (!terms_.is_chain && !terms_.is_steps && text_[place_] == ' ') ++place_;
    return letters.find(text_[place_]) == std::string::npos ? '\0' : text_[place_++];
  }

  /// A whole number in its one plain spelling.
  long long number() {
    const long long read = std::strtoll(text_.c_str() + place_, nullptr, 10);
    const std::string plain = std::to_string(read);
    require(text_.compare(place_, plain.size(), plain) == 0);
    place_ += plain.size();
    return read;
  }

  Value use(long long wanted) {
    const auto found = std::find(unused_.begin(), unused_.end(), wanted);
    require(found != unused_.end(), "That answer uses a number that is not there to use.");
    require(!terms_.keeps_order || !terms_.uses_all || found == unused_.begin(),
            "That answer does not keep the cards in their order.");
    unused_.erase(terms_.keeps_order ? unused_.begin() : found, found + 1);
    return {wanted, 1, true};
  }

  Value join(Value left, char op, Value right) const {
    require(terms_.operators.find(op) != std::string::npos, "That operator is not allowed.");
    require(right.is_card || !terms_.left_to_right, "Each step must take one more card.");
    require(op != '/' || right.top != 0, "That answer divides by zero.");
    long long top = left.top * (op == '*' ? right.top : right.bottom);
    long long bottom = left.bottom * (op == '/' ? right.top : right.bottom);
    if (op == '+') top += right.top * left.bottom;
    if (op == '-') top -= right.top * left.bottom;
    if (terms_.truncates) top -= top % bottom;
    long long divisor = std::abs(bottom);
    for (long long rest = std::abs(top); rest != 0; std::swap(divisor, rest)) divisor %= rest;
    if (bottom < 0) divisor = -divisor;
    top /= divisor;
    bottom /= divisor;
    require(bottom == 1 || terms_.allows_fractions, "A division there leaves a remainder.");
    require(top >= 0 || terms_.allows_negatives, "A step there is below zero.");
    require(top != 0 || terms_.allows_zero, "A step there makes zero.");
    require(std::max(std::abs(top), bottom) <= terms_.largest_step, "A step there is too large.");
    return {top, bottom, false};
  }

  Value operand() {
    if (!terms_.is_chain && take("(") != 0) {
      const Value inside = run_of("+-");
      require(take(")") != 0);
      return inside;
    }
    if (terms_.has_faces && face_value(text_[place_]) != 0) return use(face_value(text_[place_++]));
    require(text_[place_] != '-');
    const long long card = number();
    require(!terms_.is_chain || !terms_.has_faces || (card >= 2 && card <= 10));
    return use(card);
  }

  /// Parts with these operators between them, worked from the left. A sum's parts are products.
  Value run_of(const std::string& operators) {
    const bool is_sum = operators == "+-";
    Value made = is_sum ? run_of("*/") : operand();
    while (const char op = take(operators))
      made = join(made, op, is_sum ? run_of("*/") : operand());
    return made;
  }

  Value steps() {
    do {
      const Value left = use(number());
      const char op = take("+-*/");
      require(op != 0);
      const Value right = use(number());
      require(take("=") != 0);
      unused_.push_back(number());
      require(join(left, op, right).top == unused_.back(), "A step there is miscalculated.");
      require(op == '-' || op == '/' || left.top >= right.top,
              "The larger number of each step must come first.");
    } while (take("\n") != 0);
    const long long last = unused_.back();
    unused_.pop_back();
    return {last, 1, false};
  }

  Terms terms_;
  std::vector<long long> unused_;
  std::string text_;
  std::size_t place_ = 0;
};

}  // namespace portable
