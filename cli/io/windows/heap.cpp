// Windows has no allocator settings worth changing, and no limit on addresses alone.
#include "io/heap.hpp"

namespace twentyfour::cli {

void tune_heap() {}

unsigned threads_that_fit(unsigned wanted) { return wanted; }

}  // namespace twentyfour::cli
