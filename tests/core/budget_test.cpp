#include "base/budget.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace twentyfour::detail {
namespace {

TEST(Limits, ADeadlineHandsOnTheTimeThatIsLeft) {
  const Options options = {.time_limit = std::chrono::hours(10), .threads = 3};
  Deadline deadline(options);
  deadline.restart(std::chrono::hours(4));
  EXPECT_FALSE(deadline.passed());
  EXPECT_LE(deadline.options().time_limit, std::chrono::hours(6));
  EXPECT_GT(deadline.options().time_limit, std::chrono::hours(5));
  EXPECT_EQ(deadline.options().threads, 3U);
  deadline.restart(std::chrono::hours(11));
  EXPECT_TRUE(deadline.passed());
  EXPECT_EQ(deadline.options().time_limit, Seconds(0));
}

TEST(Limits, ADeadlineRefusesATimeThatIsNegativeOrNoNumber) {
  for (const double seconds : {-1.0, std::numeric_limits<double>::quiet_NaN()}) {
    const Options options = {.time_limit = Seconds(seconds)};
    EXPECT_THROW(Deadline{options}, InvalidInput);
  }
}

TEST(Limits, AMemoryChargeGivesBackJustWhatItTook) {
  const Options options = {.memory_limit = 100};
  Budget budget(options);
  {
    MemoryCharge charge(budget);
    charge.add(60);
    EXPECT_THROW(charge.add(41), LimitReached);
    charge.reduce_to(10);
    EXPECT_EQ(budget.memory_left(), 90U);
  }
  EXPECT_EQ(budget.memory_left(), 100U);
}

}  // namespace
}  // namespace twentyfour::detail
