#pragma once

#include <string>

#include "twentyfour/check.hpp"

namespace twentyfour::detail {

/// A verdict in English that a child can read, from its facts.
std::string sentence_for(const Verdict& verdict);

}  // namespace twentyfour::detail
