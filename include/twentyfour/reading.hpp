#pragma once

#include <string_view>

namespace twentyfour {

/// How an answer is read.
struct Reading {
  /// The text is a whole response, in which `extract_answer` finds the answer.
  bool extract = false;
  /// Admits a sign before a number or a bracket, as in -3+27.
  bool allow_negation = false;
  /// Fills in `Verdict::expression`, which costs about as much as the grading.
  bool keep_expression = false;
  /// With `extract`, also takes a reply that is only an expression, or whose last line is one.
  bool lenient = true;
  /// With `extract`, the prompt opened a reasoning block, which `prompt` may also show. A response
  /// that never closes it has an answer only if it ends on </answer>.
  bool thinking_opened = false;
  /// In working, lets a rounded decimal stand for the exact value.
  bool allow_rounding = false;
  /// With `extract`, what the model was given, if that is known. It must outlive the call.
  std::string_view prompt = {};
};

}  // namespace twentyfour
