#pragma once

#include "expression/parser.hpp"
#include "twentyfour/check.hpp"

// The graders fill in only the facts of a verdict. The rest follows from those, here.
namespace twentyfour::detail {

/// Higher for a fault that is looked for later, and highest for none.
std::size_t rank(Fault fault);

/// Adds the reason, the symbol, the message and the rest. The place is in `text`.
void complete(Verdict& facts, std::string_view text, const Rules& rules);

Verdict facts_of(const Misreading& misreading);

}  // namespace twentyfour::detail
