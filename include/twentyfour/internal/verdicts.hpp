#pragma once

#include <string>

#include "twentyfour/check.hpp"
#include "twentyfour/internal/typed.hpp"

// Verdicts in English that a child can read.
namespace twentyfour::detail {

/// `Verdict::message`, from the facts, with the numbers as they were typed.
std::string sentence_for(const Verdict& verdict, const Spellings& spellings = {});

std::string_view sentence_for(Remark remark);

}  // namespace twentyfour::detail
