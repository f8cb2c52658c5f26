#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "number/text.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::detail {

/// Where `name` stands among `choices`, in either letter case. Throws InvalidInput, listing the
/// choices, if it is not there; `kind` says what they are ("preset").
template <typename Choices, typename NameOf = std::identity>
std::size_t index_of_name(std::string_view name, const Choices& choices, std::string_view kind,
                          NameOf name_of = {}) {
  const auto matches = [name](std::string_view choice) {
    return std::equal(name.begin(), name.end(), choice.begin(), choice.end(),
                      [](char typed, char real) { return lower_case(typed) == real; });
  };
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (matches(std::invoke(name_of, choices[index]))) return index;
  }
  std::string message = "unknown " + std::string(kind) + ' ' + quoted(name) + "; choose from ";
  for (const auto& choice : choices) message.append(std::invoke(name_of, choice)).append(", ");
  message.resize(message.size() - 2);
  throw InvalidInput(message);
}

}  // namespace twentyfour::detail
