#pragma once

#include <optional>
#include <string>
#include <vector>

#include "twentyfour/expression.hpp"

namespace twentyfour {

/// What `as_typed` writes, as a tree, for a front that typesets it.
struct Formula {
  /// Empty for a numeral or a fraction.
  std::optional<Operator> op = {};
  std::vector<Formula> operands = {};
  /// As typed, with any point. In 1.2(3) they are "1.2", and "3" is `recurring`.
  std::string digits = {};
  std::string recurring = {};
  std::string denominator = {};
  /// The sign of a number, which is no operation.
  bool negative = false;
  /// Brackets go around the sign too. Those that follow sqrt belong to it, and are not counted.
  bool bracketed = false;
};

Formula formula_of(const Number& number, const Spellings& spellings = {});
/// What stands before the equals sign.
Formula formula_of(const Step& step, const Spellings& spellings = {});
Formula formula_of(const Expression& expression, const Spellings& spellings = {});
/// The same for each line of `working_of`.
std::vector<Formula> step_formulas(const Expression& expression, const Spellings& spellings = {});

/// `typed`, and then the expression's numerals: a value that it writes as .4 is not called 2/5.
Spellings spellings_of(const Expression& expression, Spellings typed = {});

}  // namespace twentyfour
