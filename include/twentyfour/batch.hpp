#pragma once

#include <cstddef>
#include <functional>

#include "twentyfour/options.hpp"

namespace twentyfour {

/// Calls `work(index, share)` for each index below `count`, on up to `options.threads` threads.
/// Pass `share` on to the library call for that item: it has the whole time limit, that thread's
/// part of the memory limit, and the batch's cancellation. No thread outlives the call.
///
/// Returns false if it was cancelled, in which case some indices may not have been reached. If
/// `work` throws, the batch stops and the exception is thrown again here.
bool for_each_index(std::size_t count, const Options& options,
                    const std::function<void(std::size_t index, const Options& share)>& work);

}  // namespace twentyfour
