#pragma once

namespace twentyfour::cli {

/// Suits the C library's allocator to millions of short searches. Call it before any thread starts.
void tune_heap();

/// `wanted` (0 for one on each core), or fewer if their stacks would crowd out the work under
/// `ulimit -v`.
unsigned threads_that_fit(unsigned wanted);

}  // namespace twentyfour::cli
