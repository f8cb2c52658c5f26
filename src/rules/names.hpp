#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "twentyfour/error.hpp"
#include "twentyfour/text.hpp"

namespace twentyfour::detail {

/// Where `name` stands among `choices`, in either letter case. Throws InvalidInput, listing the
/// choices, if it is not there; `kind` says what they are ("preset").
template <typename Choices, typename NameOf = std::identity>
std::size_t index_of_name(std::string_view name, const Choices& choices, std::string_view kind,
                          NameOf name_of = {}) {
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (equal_ignoring_case(name, std::invoke(name_of, choices[index]))) return index;
  }
  std::string message = "unknown " + std::string(kind) + ' ' + in_quotes(name) + "; choose from ";
  for (const auto& choice : choices) message.append(std::invoke(name_of, choice)).append(", ");
  message.resize(message.size() - 2);
  throw InvalidInput(message);
}

}  // namespace twentyfour::detail
