#pragma once

#include <vector>

#include "twentyfour/contest/problems.hpp"

// The hands that a program is tried on. Each list ascends by largest card, so the first that fails
// is the smallest.
namespace twentyfour::contest {

/// By the largest card, then the next, and so on. Hands with a joker come last.
bool is_smaller(Cards one, Cards other);

/// Every hand with no card above `highest`, sorted or in every order. Past `most`, it lowers
/// `highest`. The default is more than four cards ever need.
std::vector<Cards> hands_up_to(const Problem& problem, int highest, bool every_order,
                               std::size_t most = 30'000);

/// Every order of the hands with the smallest cards, and each other hand sorted and shuffled. Where
/// there are millions, a fixed sample stands for the larger ones.
std::vector<Cards> cases_for(const Problem& problem);

/// A few hands that catch the usual mistakes and reach the problem's edges. Of the options, it
/// heeds only cancellation.
std::vector<Cards> telling_hands(const Problem& problem, const Options& options = {});

}  // namespace twentyfour::contest
