#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "twentyfour/contest/problems.hpp"

// Tests someone's solution of a problem, and names its mistake. Starting the program is left to the
// caller.
namespace twentyfour::contest {

enum class Mistake : std::uint8_t {
  two_pairs,       ///< Never tries (a o b) o (c o d).
  left_to_right,   ///< Only tries ((a o b) o c) o d.
  some_shapes,     ///< Tries some other choice of the five shapes.
  given_order,     ///< Never rearranges.
  sorted_order,    ///< Sorts, and then never rearranges.
  unsorted_start,  ///< Steps through the permutations from the given order on.
  truncating,      ///< Drops a remainder.
  fractions,       ///< Lets a step be a fraction.
  exact_division,  ///< Divides only where nothing remains.
  precedence,      ///< Multiplies before it adds, where the problem works from left to right.
  brackets,        ///< Tries every shape, where the problem has one.
  below_target,    ///< Has < for <=.
  floating_point,  ///< Compares a float or a double with ==.
  stale_flag,      ///< Lets one illegal step spoil the shapes after it.
};

inline constexpr std::size_t mistake_count = static_cast<std::size_t>(Mistake::stale_flag) + 1;

/// What the most usual form of a mistake does to the hands of a problem. A hand is spoiled if any
/// order of it is.
struct Damage {
  Mistake mistake = {};
  /// All of them, unless the problem has too many: then those with the smallest cards.
  std::size_t hands = 0;
  std::size_t spoiled = 0;
  Cards smallest = {};
  Cards largest = {};
};

/// For each mistake that spoils any hand. It takes about a second, and is empty if cancelled.
std::vector<Damage> survey(const Problem& problem, const Options& options);

/// A few input files that show all that damage, each choice of shapes, and the problem's edges.
std::vector<std::vector<Cards>> test_data(const Problem& problem, std::span<const Damage> damage,
                                          const Options& options = {});

/// In English, of its most usual form: "never tries (a∘b)∘(c∘d)".
std::string_view what_it_does(Mistake mistake);

enum class Ending : std::uint8_t { finished, crashed, timed_out, flooded };

/// One run of the program.
struct Run {
  Ending ending = Ending::finished;
  std::string output = {};
  /// The end of its standard error.
  std::string errors = {};
  /// Of a crash, as the system words it: "exit status 1".
  std::string cause = {};
  bool arithmetic_fault = false;
  std::chrono::duration<double> time = {};
};

/// Called on several threads at once. What it throws ends the test.
using Runner = std::function<Run(const std::string& input)>;

struct FailedRun {
  /// One hand, unless no hand fails alone.
  std::vector<Cards> hands = {};
  Run run = {};
  /// How many answers came, if that is not one for each hand.
  std::optional<std::size_t> answers = {};
  /// These two are as in Claim.
  bool malformed = false;
  std::string flaw = {};
  /// False if the same input passed when it was tried again.
  bool repeats = true;
  /// An order of the same cards that the program gets right.
  std::optional<Cards> passing_order = {};
};

struct TestReport {
  /// The test stops at a run that gives no answers to judge, and then counts only up to that one.
  std::size_t cases = 0;
  std::size_t failed = 0;
  /// How many of those claim less than the hand can make, and how many more.
  std::size_t too_little = 0;
  std::size_t too_much = 0;
  bool stopped_early = false;
  /// A slow program that has failed gets only a sample of the cases, so a smaller hand may fail.
  bool sampled = false;
  std::chrono::duration<double> slowest = {};
  /// The one with the smallest cards. Empty for a pass.
  std::optional<FailedRun> failure = {};
  /// One or two mistakes that together give the program's answer on every case, or one that gives
  /// nine in ten of its wrong answers, or none.
  std::vector<Mistake> mistakes = {};
  /// How many of the wrong values they give, and how many of the right ones they would not.
  std::size_t explained = 0;
  std::size_t contradicted = 0;
  /// Whether they are why the failure that is shown fails.
  bool explains_failure = false;
};

/// Uses the threads and callbacks of `options`. Empty if it is cancelled. Throws Unanswered.
std::optional<TestReport> test_program(const Problem& problem, const Runner& runner,
                                       const Options& options);

/// "two-pairs", "crash" and so on, or nothing where no one word is known to be true.
std::string_view diagnosis(const TestReport& report);
/// For a failure: what went wrong and how to mend it, in English, a line for each point.
std::vector<std::string> lessons(const Problem& problem, const TestReport& report);

}  // namespace twentyfour::contest
