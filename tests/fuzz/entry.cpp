// What libFuzzer calls.
#include <cstdint>

#include "invariants.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  twentyfour::fuzz::run({reinterpret_cast<const char*>(data), size});
  return 0;
}
