#include "engine/tables/kernel.hpp"

#include "engine/tables/whole_numbers.hpp"
#include "reference_solver.hpp"

namespace twentyfour::detail {
namespace {

template <typename Int, typename Kernel>
std::vector<std::int64_t> run(Kernel kernel, int a, const std::vector<int>& values, Moves moves,
                              Range window) {
  const std::vector<Int> input(values.begin(), values.end());
  std::vector<Int> sums(room_for_results(values.size()));
  std::vector<Int> products = sums;
  const Int small = a;
  const Batch<Int> batch = {
      {&small, 1}, input, moves, static_cast<Int>(window.first), static_cast<Int>(window.last)};
  const Results<Int> ends = kernel(batch, Results<Int>{sums.data(), products.data()});
  std::vector<std::int64_t> results(sums.data(), ends.sums);
  results.insert(results.end(), products.data(), ends.products);
  return results;
}

std::set<std::int64_t> one_step_at_a_time(int a, const std::vector<int>& values, Moves moves,
                                          Range window) {
  std::set<std::int64_t> results;
  any_move(moves, [&](auto move) {
    for (const int b : values) {
      int result = 0;
      if (play<move()>(WholeNumbers<int>(0), a, b, result) && result >= window.first &&
          result <= window.last) {
        results.insert(result);
      }
    }
    return false;
  });
  return results;
}

TEST(Kernel, EveryVersionGivesTheSameResults) {
  reference::Dice dice(8);
  const auto fastest = [](auto... arguments) { return join_fastest(arguments...); };
  for (int round = 0; round < 5000; ++round) {
    const int a = dice.between(0, dice.one_of<int>({2, 64, 46'340}));
    std::vector<int> values(static_cast<std::size_t>(dice.between(0, 40)));
    for (int& value : values)
      value = dice.between(0, dice.one_of<int>({8, 500, INT32_MAX / (a + 2)}));
    Moves moves;
    for (int bit = 0; bit < 6; ++bit) {
      if (dice.between(0, 2) != 0) moves = moves | static_cast<Move>(1 << bit);
    }
    const auto window =
        dice.one_of<Range>({{0, INT32_MAX}, {1, INT32_MAX}, {3, 40}, {100, 999}, {0, 0}});

    const auto portable = run<std::int32_t>(join_portable, a, values, moves, window);
    ASSERT_EQ(run<std::int32_t>(fastest, a, values, moves, window), portable);
    ASSERT_EQ(run<std::int64_t>(fastest, a, values, moves, window), portable);
    ASSERT_EQ(std::set(portable.begin(), portable.end()),
              one_step_at_a_time(a, values, moves, window));
  }
}

}  // namespace
}  // namespace twentyfour::detail
