#pragma once

namespace twentyfour::detail {

#ifdef __x86_64__
template <typename Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] void run_with_avx2(const Work& work) {
  work();
}
#endif

template <typename Work>
[[gnu::flatten]] void run_portably(const Work& work) {
  work();
}

/// Runs `work`, and all that it can inline, as compiled for AVX2 where the processor has that.
template <typename Work>
void run_fastest(const Work& work) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return run_with_avx2(work);
#endif
  run_portably(work);
}

}  // namespace twentyfour::detail
