#pragma once

#include <string_view>

#include "twentyfour/review.hpp"

// Grading against `rules.goal`, which takes a search unless the answer makes the target.
namespace twentyfour {

/// Whether `value` meets the goal at least as well as `best` does. Under Goal::closest a value as
/// near on the other side does.
bool is_as_good(const Number& value, const Number& best, const Number& target, Goal goal);

/// As `grade`, but an answer as good as the best is correct, and a claim is that nothing meets the
/// goal.
Verdict check_best(std::string_view answer, const Puzzle& puzzle, const Rules& rules = {},
                   const Reading& reading = {}, const Options& options = {});

/// The one verdict on whatever was written, against the target itself: an expression, working, or a
/// claim that there is no answer. With `reading.extract` it is a model's whole response. Only a
/// claim takes a search.
Verdict grade(std::string_view text, const Puzzle& puzzle, const Rules& rules = {},
              const Reading& reading = {}, const Options& options = {});

/// `review_steps` against the goal. A step is winning if a value as good as the best can still be
/// made.
Review review_best(std::string_view working, const Puzzle& puzzle, const Rules& rules = {},
                   const Reading& reading = {}, const Options& options = {});

}  // namespace twentyfour
