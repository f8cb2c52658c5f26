#pragma once

#include <cstddef>
#include <functional>

#include "base/budget.hpp"

namespace twentyfour::detail {

/// Calls `work(index, worker)` for each index below `count`, handing them out in ascending order.
/// `worker` is below `threads`, and 0 is the calling thread. The first exception stops the others,
/// and is thrown again here once every thread has ended.
void run_in_parallel(std::size_t count, unsigned threads, Budget& budget,
                     const std::function<void(std::size_t index, unsigned worker)>& work);

}  // namespace twentyfour::detail
