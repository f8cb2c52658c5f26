#include "base/random.hpp"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <limits>
#include <map>

namespace twentyfour::detail {
namespace {

TEST(Random, ASeedAlwaysGivesTheSameDraws) {
  Random random(24);
  EXPECT_EQ(random.next(), 617447114253198208U);
  EXPECT_EQ(Random(24, 1).next(), 5294926637663591374U);
  EXPECT_EQ(random.below(1000), 400U);
  EXPECT_EQ(random.within({-5, 5}), 3);
  std::array cards = {1, 2, 3, 4, 5, 6, 7, 8};
  random.shuffle(cards);
  EXPECT_EQ(cards, (std::array{5, 4, 6, 1, 8, 2, 3, 7}));
}

TEST(Random, NearbySeedsAndStreamsAgreeOnHalfTheirBits) {
  int by_seed = 0;
  int by_stream = 0;
  for (std::uint64_t index = 0; index < 1000; ++index) {
    by_seed += std::popcount(Random(index).next() ^ Random(index + 1).next());
    by_stream += std::popcount(Random(0, index).next() ^ Random(0, index + 1).next());
  }
  EXPECT_NEAR(by_seed, 32'000, 500);
  EXPECT_NEAR(by_stream, 32'000, 500);
}

TEST(Random, AHugeBoundFavoursNoValues) {
  // Without the second draw, half of these would be multiples of three.
  Random random(1);
  int multiples = 0;
  for (int draw = 0; draw < 3000; ++draw) {
    multiples += random.below(std::uint64_t{3} << 62U) % 3 == 0 ? 1 : 0;
  }
  EXPECT_NEAR(multiples, 1000, 100);
}

TEST(Random, DrawsFromTheNarrowestAndWidestRanges) {
  using Limits = std::numeric_limits<std::int64_t>;
  EXPECT_EQ(Random(1).within({7, 7}), 7);
  EXPECT_NE(Random(1).within({Limits::min(), Limits::max()}),
            Random(2).within({Limits::min(), Limits::max()}));
}

TEST(Random, EveryOrderIsEquallyLikely) {
  Random random(2);
  std::map<std::array<int, 3>, int> seen;
  for (int draw = 0; draw < 6000; ++draw) {
    std::array cards = {1, 2, 3};
    random.shuffle(cards);
    ++seen[cards];
  }
  ASSERT_EQ(seen.size(), 6U);
  for (const auto& entry : seen) {
    EXPECT_NEAR(entry.second, 1000, 120);
  }
}

}  // namespace
}  // namespace twentyfour::detail
