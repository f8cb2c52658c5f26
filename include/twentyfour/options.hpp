#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string_view>

namespace twentyfour {

/// How much work a call may do. Options never change which answers are legal, and unless a limit
/// is reached they never change a result. Both callbacks run only on the thread that made the call.
struct Options {
  /// May be infinite.
  std::chrono::duration<double> time_limit = std::chrono::seconds(10);
  /// In bytes.
  std::uint64_t memory_limit = std::uint64_t{2048} << 20U;
  /// 0 means one for each core.
  unsigned threads = 0;
  /// Asked every few milliseconds at most. True stops the work as a limit does.
  std::function<bool()> cancelled = {};
  /// Told now and then what share of the work is done, from 0 to 1, when the work is long.
  std::function<void(double)> progress = {};
};

/// What stopped a call short of a proof.
enum class Limit : std::uint8_t {
  time,
  memory,
  cancelled,
  overflow,  ///< A step passes 128 bits, which no option changes.
};

std::string_view to_string(Limit limit);
/// A clause, such as "the time limit was reached".
std::string_view why_stopped(Limit limit);

}  // namespace twentyfour
