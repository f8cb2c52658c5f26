#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "census/by_size.hpp"
#include "census/marks.hpp"
#include "tables/tabulator.hpp"

namespace twentyfour::detail {

/// Does the work of Marker several times faster where cards and targets are small positive numbers,
/// as in Countdown. A side is also held as a row of bits, one for each value, so adding or
/// subtracting is a shift that marks 64 targets at once. A side that only ever meets single cards
/// needs nothing more than that row, which is far cheaper to build than a table.
class BitMarker {
 public:
  using Domain = WholeNumbers<std::int32_t>;
  using Values = std::span<const std::int32_t>;

  struct Side {
    /// These two are null for a side that only meets cards.
    const Table<Domain>* table = nullptr;
    const BySize* by_size = nullptr;
    /// Starts a margin before the value 0, so that a shift needs no bounds.
    const std::uint64_t* bits = nullptr;
  };

  static bool suits(const Domain& domain, Range targets, const Number& highest_card);

  BitMarker(const Rules& rules, Range targets, const Number& highest_card,
            Tabulator<Domain>& tabulator, Marks& marks);

  Side side_of(const Table<Domain>* table, Arena& arena) const;
  Side side_for_cards(std::span<const CutSides<Side>> cuts, Arena& arena);
  void mark_own_values(const Side& side);
  void mark(std::span<const CutSides<Side>> cuts);

  /// The same for a cut whose small side is two cards. Many pairs make the same value, so what it
  /// marks is remembered for as long as the large side stays the same.
  void mark_pair(const CutSides<Side>& cut);

 private:
  std::size_t place_of(std::int64_t value) const {
    return 64 * margin_ + static_cast<std::size_t>(value);
  }
  std::uint64_t* empty_row(std::int32_t highest_value, Arena& arena) const;
  MovePlan pruned(MovePlan plan) const;
  void join(Values small, Values large, Moves moves, Range window);
  void shift(std::int32_t a, const Side& large, Moves moves, Range window);
  const Marks& multiples_of(std::int32_t card);
  void mark_card(std::int32_t a, const Side& large, Moves moves);
  void mark_value(std::int32_t a, const Side& large, Moves moves, Range window);
  void mark_halves(const CutSides<Side>& cut, Range window);
  void mark_cut(const CutSides<Side>& cut, Range window);

  std::int32_t first_;
  std::int32_t last_;
  std::int32_t highest_card_;
  /// Whether a term or factor can be moved to the last step.
  bool regroups_;
  /// In words.
  std::size_t margin_;
  Tabulator<Domain>& tabulator_;
  Marks& marks_;
  std::map<std::int32_t, Marks> multiples_;

  struct Remembered {
    const Table<Domain>* with = nullptr;
    std::vector<std::uint64_t> marks;
  };
  /// By twice the value, plus one if it is no sum.
  std::unordered_map<std::int32_t, Remembered> remembered_;
  Marks set_aside_;
};

}  // namespace twentyfour::detail
