#include "io/heap.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace twentyfour::cli {
namespace {

rlim_t address_limit() {
  rlimit addresses = {};
  return getrlimit(RLIMIT_AS, &addresses) == 0 ? addresses.rlim_cur : RLIM_INFINITY;
}

}  // namespace

void tune_heap() {
#ifdef __GLIBC__
  // By default, a search's few hundred kilobytes may go back to the system after every row. Large
  // blocks still must, or the process would outgrow --memory-limit.
  mallopt(M_TRIM_THRESHOLD, 2 << 20);
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  // A heap for each thread reserves 128 MiB of addresses, which `ulimit -v` counts as memory.
  if (address_limit() != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
#endif
}

unsigned threads_that_fit(unsigned wanted) {
  // Four times the usual stack.
  constexpr rlim_t room_for_each = rlim_t{32} << 20U;
  const rlim_t limit = address_limit();
  if (limit == RLIM_INFINITY) return wanted;
  if (wanted == 0) wanted = std::thread::hardware_concurrency();
  return static_cast<unsigned>(
      std::max<rlim_t>(1, std::min<rlim_t>(wanted, limit / room_for_each)));
}

}  // namespace twentyfour::cli
