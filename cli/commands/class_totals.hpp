#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/row_file.hpp"
#include "settings.hpp"

namespace twentyfour::cli {

/// What `check` says after a file: a count by reason and, for a class, the totals that a teacher
/// wants.
class ClassTotals {
 public:
  explicit ClassTotals(const RowFile& file);

  void add(const RawRow& raw, const Row& row);
  void print() const;

 private:
  /// Right answers for each name, in the order in which the names came.
  class Scores {
   public:
    void add(const std::string& name, bool correct);
    void print(std::string_view title) const;

   private:
    struct Score {
      std::string name;
      std::uint64_t correct = 0;
      std::uint64_t answers = 0;
    };
    std::vector<Score> scores_;
  };

  const RowFile& file_;
  std::optional<std::size_t> pupil_column_;
  std::map<Reason, std::uint64_t> reasons_;
  Scores by_pupil_;
  Scores by_question_;
};

}  // namespace twentyfour::cli
