#include "twentyfour/hand.hpp"

#include <gtest/gtest.h>

#include <string>

#include "twentyfour/error.hpp"
#include "twentyfour/puzzle.hpp"

namespace twentyfour {
namespace {

/// The cards, or else the refusal.
std::string read(std::string_view text, std::string_view game = "classic",
                 const std::optional<Number>& target = {}, HandSource source = HandSource::typed) {
  std::string cards;
  try {
    for (const Number& card : parse_hand(text, preset(game), target, source).numbers) {
      cards.append(cards.empty() ? "" : " ").append(card.to_string());
    }
  } catch (const InvalidInput& error) {
    return error.what();
  }
  return cards;
}

bool says(const std::string& message, std::string_view word) {
  return message.find(word) != std::string::npos;
}

TEST(Hand, IsReadHoweverItIsTyped) {
  for (const char* text : {"3388", " 3388 = 24", "３３８８", "3, 3, 8 and 8", "3、3、8和8",
                           "3;3;8;8", "[3. 3. 8. 8.]", "3 3 8 .8e1", "3,3,8,8,"}) {
    EXPECT_EQ(read(text), "3 3 8 8") << text;
  }
  EXPECT_EQ(read("A5jK"), "1 5 11 13");
  EXPECT_EQ(read("12345", "krypto"), "1 2 3 4 5");
}

TEST(Hand, TakesARunForOneCardOnlyWhereNothingElseIsMeant) {
  EXPECT_EQ(read("3388", "classic", 3388), "3388");
  EXPECT_EQ(read("101044 = 101044"), "101044");
  EXPECT_EQ(read("[3388]"), "3388");
  EXPECT_EQ(read("24"), "24");
  for (const char* text : {"101044", "338", "A5J", "3-3-8-8"}) {
    EXPECT_TRUE(says(read(text), "put spaces")) << text;
  }
}

TEST(Hand, IsItsDigitsInTheGamesOfDigits) {
  EXPECT_EQ(read("0347", "make10", {}, HandSource::stored), "0 3 4 7");
  EXPECT_EQ(read("347", "make10"), "3 4 7");
  EXPECT_TRUE(says(read("347", "make10", {}, HandSource::stored), "lost a zero"));
  EXPECT_EQ(read("444", "four-fours", {}, HandSource::stored), "4 4 4");
  EXPECT_EQ(read("2027 = 2027", "year"), "2 0 2 7");
  EXPECT_EQ(read("100 2", "year"), "100 2");
  EXPECT_EQ(read("44", "tchisla"), "4 4");
}

TEST(Hand, HasAsManyCopiesAsItTakesUnderTchisla) {
  const WrittenPuzzle fours = parse_hand("4", preset("tchisla"));
  EXPECT_TRUE(fours.open_ended);
  EXPECT_EQ(fours.numbers, std::vector<Number>(max_hand_size, 4));
  EXPECT_EQ(read("[4]", "tchisla"), "4");
}

TEST(Hand, RefusesACommaThatCouldMeanTwoThings) {
  EXPECT_TRUE(says(read("1,5; 2,5; 6"), "the comma in '1,5'"));
  EXPECT_TRUE(says(read("3 6 25,100", "countdown"), "the comma in '25,100'"));
  EXPECT_EQ(read("3 6 25,100"), "3 6 25100");
  EXPECT_EQ(read("1,000 25", "countdown"), "1000 25");
  EXPECT_EQ(read("3,6,25,100", "countdown"), "3 6 25 100");
}

TEST(Hand, ReadsAnExponentWhereverItReadsANumber) {
  EXPECT_EQ(parse_number("2.4e1"), Number(24));
  EXPECT_EQ(parse_number("-5E-02"), Number::ratio(-1, 20));
  EXPECT_EQ(parse_range("1e2..1e3"), (Range{100, 1000}));
  EXPECT_TRUE(says(read("4 6 = 1.23457E+11"), "rounded away"));
}

TEST(Hand, NamesNoFlagWhenOnlyTheTargetIsLeft) {
  try {
    parse_hand("24").take_last_as_target();
    FAIL();
  } catch (const InvalidInput& error) {
    EXPECT_STREQ(error.what(), "a card must come before the target");
  }
}

TEST(Hand, TakesItsTargetsFromTheGame) {
  EXPECT_EQ(target_for(preset("make10"), {}), Number(10));
  EXPECT_EQ(target_for(preset("make10"), 7), Number(7));
  EXPECT_THROW(target_for(preset("countdown"), {}), InvalidInput);
  EXPECT_EQ(targets_to_list(preset("classic")), (Range{1, 100}));
  EXPECT_EQ(targets_to_list(preset("countdown")), (Range{100, 999}));
}

}  // namespace
}  // namespace twentyfour
