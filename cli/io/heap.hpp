#pragma once

namespace twentyfour::cli {

/// Suits the C library's allocator to millions of short searches. Call it before any thread starts.
void tune_heap();

}  // namespace twentyfour::cli
