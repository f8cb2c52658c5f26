#pragma once

#include <initializer_list>
#include <span>

#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour {

/// Where `name` stands among `choices`, in either letter case. Throws InvalidInput, listing the
/// choices, if it is not there; `kind` says what they are ("preset").
template <typename Choices, typename NameOf = std::identity>
std::size_t index_of_name(std::string_view name, const Choices& choices, std::string_view kind,
                          NameOf name_of = {}) {
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (equal_ignoring_case(name, std::invoke(name_of, choices[index]))) return index;
  }
  throw InvalidInput("unknown " + std::string(kind) + ' ' + in_quotes(name) + "; choose from " +
                     joined(choices, ", ", name_of));
}

/// In these two, `names` are in the order of the enum.
template <typename Enum>
Enum parse_name(std::string_view name, std::span<const std::string_view> names,
                std::string_view kind) {
  return static_cast<Enum>(index_of_name(name, names, kind));
}

template <typename Names = std::initializer_list<std::string_view>>
std::string_view name_for(auto choice, const Names& names) {
  return std::span(names)[static_cast<std::size_t>(choice)];
}

}  // namespace twentyfour
