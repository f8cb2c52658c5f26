#include <algorithm>

#include "formats/text.hpp"
#include "rows.hpp"

namespace twentyfour::cli {
namespace {

constexpr std::string_view section = "Files";

Names& columns_for(std::string_view role, ColumnSetup& setup) {
  if (equal_ignoring_case(role, "numbers")) return setup.numbers;
  if (equal_ignoring_case(role, "target")) return setup.target;
  if (equal_ignoring_case(role, "answer")) return setup.answer;
  if (equal_ignoring_case(role, "prompt")) return setup.prompt;
  throw InvalidInput(in_quotes(role) + " is not a role: use numbers, target, answer or prompt");
}

// "numbers=a,b,c,target=goal", as the flag reads when it is given twice.
ColumnSetup parse_columns(std::string_view text) {
  ColumnSetup setup;
  Names* columns = nullptr;
  for (std::string_view name : words_of(text, ",")) {
    if (const std::size_t equals = name.find('='); equals != std::string_view::npos) {
      columns = &columns_for(trim(name.substr(0, equals)), setup);
      columns->clear();
      name.remove_prefix(equals + 1);
    }
    if (columns == nullptr || trim(name).empty()) {
      throw InvalidInput(in_quotes(text) + " is not ROLE=NAME, such as numbers=nums");
    }
    columns->emplace_back(trim(name));
  }
  if (setup.target.size() > 1 || setup.answer.size() > 1 || setup.prompt.size() > 1) {
    throw InvalidInput("only the numbers may be in several columns");
  }
  return setup;
}

}  // namespace

Names parse_names(std::string_view text) {
  Names names;
  for (const std::string_view word : words_of(text, ",")) {
    const std::string_view name = trim(word);
    if (!name.empty() && std::ranges::count(names, name) == 0) names.emplace_back(name);
  }
  if (names.empty()) throw InvalidInput("name one or more columns, such as pupil,class");
  return names;
}

Flags row_flags() {
  return {
      {.name = "--column",
       .value = "ROLE=NAME",
       .help =
           "Where numbers, target, answer or prompt is: a column, a path such as doc.nums, or for "
           "numbers several, as in numbers=a,b,c,d",
       .section = section,
       .adds_up = true},
      {.name = "--target-last",
       .help = "The last of the numbers is the target",
       .section = section},
      {.name = "--keep",
       .value = "A,B",
       .help = "Copy these columns into each record",
       .section = section,
       .adds_up = true}};
}

Flags column_flags() {
  Flags flags = row_flags();
  std::erase_if(flags, [](const Flag& flag) { return flag.name == "--keep"; });
  return flags;
}

Flags input_flags() {
  Flags flags = row_flags();
  for (Flag& flag : flags) flag.needs = flag.value.empty() ? "" : "--input";
  return join({{{.name = "--input",
                 .value = "FILE",
                 .help = "Read a puzzle a row from text, CSV or JSON (- for a pipe)",
                 .section = section}},
               flags});
}

ColumnSetup read_columns(const Arguments& arguments, const Settings& settings, Answers answers) {
  ColumnSetup setup = arguments.get("--column", parse_columns).value_or(ColumnSetup{});
  setup.kept = arguments.get("--keep", parse_names).value_or(Names{});
  setup.answers = answers;
  setup.target_last = settings.target_last;
  setup.game = &preset(settings.preset.name);
  setup.usual_target = settings.target;
  setup.target_is_given = arguments.has("--target");
  return setup;
}

}  // namespace twentyfour::cli
