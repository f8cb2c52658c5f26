#pragma once

#include <string_view>

#include "check/working/marking.hpp"
#include "twentyfour/review.hpp"

namespace twentyfour::detail {

struct Written {
  Form form = Form::expression;
  /// It says nothing of a claim, which takes a search.
  Verdict verdict = {};
  /// It has stages if they were asked for, or were needed to tell the form.
  Marking marking = {};
};

/// The one place that tells an expression from working from a claim. It never searches.
Written read_written(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                     const Reading& reading, bool with_stages = false);

/// Notes in the verdict if a wrong expression is right once its brackets are placed otherwise. It
/// looks only at up to seven numbers, with + - * / between them.
void note_missing_brackets(Written& written, std::string_view text, const Puzzle& puzzle,
                           const Rules& rules);

/// A claim has no steps, and leaves the cards as they are.
Review review_of_claim(const Verdict& verdict, const Puzzle& puzzle);

}  // namespace twentyfour::detail
