#include "twentyfour/internal/stops.hpp"

#include <array>

namespace twentyfour {
namespace {

struct Wording {
  std::string_view name;
  std::string_view cause;
  std::string_view advice = {};
};

const Wording& wording_of(Limit limit) {
  static constexpr auto wordings = std::to_array<Wording>({
      {"time", "the time limit was reached", " (--time-limit allows more)"},
      {"memory", "the memory limit was reached", " (--memory-limit allows more)"},
      {"cancelled", "the work was cancelled"},
      {"overflow", "some steps are too large for 128 bits", " (smaller numbers would fit)"},
  });
  return wordings.at(static_cast<std::size_t>(limit));
}

}  // namespace

std::string_view to_string(Limit limit) { return wording_of(limit).name; }

std::string_view detail::why_stopped(Limit limit) { return wording_of(limit).cause; }

std::string detail::why_stopped_with_advice(Limit limit) {
  return std::string(wording_of(limit).cause).append(wording_of(limit).advice);
}

}  // namespace twentyfour
