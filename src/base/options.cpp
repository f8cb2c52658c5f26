#include "twentyfour/options.hpp"

#include <array>

namespace twentyfour {

std::string_view to_string(Limit limit) {
  constexpr std::array names = {"time", "memory", "cancelled", "overflow"};
  return names.at(static_cast<std::size_t>(limit));
}

std::string_view why_stopped(Limit limit) {
  constexpr std::array causes = {"the time limit was reached", "the memory limit was reached",
                                 "the work was cancelled", "some steps are too large for 128 bits"};
  return causes.at(static_cast<std::size_t>(limit));
}

}  // namespace twentyfour
