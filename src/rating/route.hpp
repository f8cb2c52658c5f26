#pragma once

#include "engine/solutions/ways.hpp"
#include "twentyfour/solve.hpp"

namespace twentyfour::detail {

/// Whether adding up all the cards is an answer that must use them all.
bool is_plain_total(const Puzzle& puzzle, const Rules& rules);

/// The way that is least work to follow, of which there must be one. Throws LimitReached.
Expression easiest_way(const Ways& ways, const Puzzle& puzzle, const Rules& rules, Arena& arena,
                       Meter& meter);

/// The solver's answer with its expression changed for the easiest of the same value, if the rules
/// and the limits let the ways be listed. The numbers may be those of a position.
Answer by_easiest_route(Answer answer, const Puzzle& puzzle, const Rules& rules,
                        const Options& options);

}  // namespace twentyfour::detail
