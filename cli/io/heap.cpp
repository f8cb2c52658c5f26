#include "io/heap.hpp"

#include <sys/resource.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace twentyfour::cli {

void tune_heap() {
#ifdef __GLIBC__
  // By default, a search's few hundred kilobytes may go back to the system after every row. Large
  // blocks still must, or the process would outgrow --memory-limit.
  mallopt(M_TRIM_THRESHOLD, 2 << 20);
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  // A heap for each thread reserves 128 MiB of addresses, which `ulimit -v` counts as memory.
  rlimit addresses = {};
  if (getrlimit(RLIMIT_AS, &addresses) == 0 && addresses.rlim_cur < rlim_t{1} << 30U) {
    mallopt(M_ARENA_MAX, 1);
  }
#endif
}

}  // namespace twentyfour::cli
