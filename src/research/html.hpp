#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "research/report.hpp"

// The pieces from which the report is made.
namespace twentyfour::detail::html {

extern const std::string_view style;

/// Users' text as text, with a ? for each character that is not printable, line ends aside.
std::string escaped(std::string_view text);

/// `name` may have attributes after it.
std::string element(std::string_view name, std::string_view content);

/// The class that gives the nth group its colour.
std::string colour(std::size_t group);

/// Accuracy with its intervals, a line for each group.
std::string plot(std::span<const PlottedGroup> groups, Curve PlottedGroup::*curve,
                 const std::function<std::string(double)>& label);

/// A labelled bar for each count, with its share of `whole`.
std::string bars(std::span<const std::pair<std::string, std::uint64_t>> counts,
                 std::uint64_t whole);

}  // namespace twentyfour::detail::html
