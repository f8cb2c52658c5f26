#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "twentyfour/check.hpp"

// The verdicts on a broken rule, which an answer and a line of working share.
namespace twentyfour::detail {

/// "4 6 12".
std::string listed(std::span<const Number> numbers);

Verdict forbidden_operator(Operator op, Operators allowed, Place place);
Verdict out_of_order(const Number& number, std::span<const Number> order, Place place);
Verdict division_by_zero(Place place);
Verdict illegal_step(const Step& step, Place place);
Verdict wrong_value(const Number& value, const Number& target);
Verdict correct(const Number& value);

}  // namespace twentyfour::detail
