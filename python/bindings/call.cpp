#include <algorithm>

#include "bindings.hpp"
#include "twentyfour/error.hpp"

namespace twentyfour::python {
namespace {

/// None is no limit.
double to_limit(nb::handle value, const std::string& name, const char* unit) {
  const double limit = value.is_none() ? HUGE_VAL : to_real(value);
  if (limit > 0) return limit;
  throw InvalidInput(name + " must be a number of " + unit + " above 0, or None for no limit");
}

Preset make_game(nb::handle name, const nb::dict& overrides) {
  Preset game = preset(Text(name).view());
  for (const Rule& row : rule_table()) {
    const nb::object value = overrides.get(to_python(row.keyword), nb::none());
    if (!value.is_none()) row.read(game.rules, Text(value).view());
  }
  validate(game.rules);
  return game;
}

}  // namespace

Options to_options(const nb::dict& limits) {
  Options options;
  for (const auto [keyword, value] : limits) {
    const std::string name(Text(keyword).view());
    if (name == "time_limit") {
      options.time_limit = std::chrono::duration<double>(to_limit(value, name, "seconds"));
    } else if (name == "memory_limit") {
      options.memory_limit =
          static_cast<std::uint64_t>(std::min(to_limit(value, name, "MiB") * 0x1p20, 0x1p62));
    } else if (name != "threads") {
      throw nb::type_error(("unexpected keyword argument '" + name + "'").c_str());
    } else if (!value.is_none()) {
      options.threads = static_cast<unsigned>(to_count(value, "threads", 1024));
    }
  }
  return options;
}

bool Call::is_on(const char* name, bool if_absent) const {
  const nb::object value = arguments.get(name, nb::bool_(if_absent));
  if (value.is_none() || value.equal(nb::bool_(false))) return false;
  if (value.equal(nb::bool_(true))) return true;
  refuse(value, std::string("True or False, as ") + name + " must be");
}

Reading Call::reading(bool whole_responses) const {
  const Reading reading = {.extract = is_on("extract", whole_responses),
                           .allow_negation = is_on("allow_negation", whole_responses),
                           .lenient = is_on("lenient", true),
                           .thinking_opened = is_on("thinking_opened"),
                           .allow_rounding = is_on("allow_rounding")};
  require(reading.extract || !reading.thinking_opened, "thinking_opened needs extract=True");
  return reading;
}

std::vector<Puzzle> Call::puzzles() const {
  const nb::list hands(helper("column")(arguments["hands"], "hands"));
  const nb::list targets(helper("targets_for")(hands, arguments["targets"]));
  std::vector<Puzzle> rows(hands.size());
  for (std::size_t row = 0; row < rows.size(); ++row)
    rows[row] = to_row(row, hands[row], targets[row], game);
  return rows;
}

std::vector<Text> Call::answers(std::size_t hands) const {
  std::vector<Text> texts;
  for (const nb::handle answer : helper("column")(arguments["answers"], "answers", hands))
    texts.push_back(to_reply(answer));
  return texts;
}

void define(nb::module_& module, const char* name, nb::object (*function)(const Call&)) {
  module.def(name, [function](const nb::dict& arguments) { return function(Call{arguments}); });
}

}  // namespace twentyfour::python

NB_MODULE(_core, module) {
  using namespace twentyfour;
  using namespace twentyfour::python;
  // The package caches a few games for as long as the interpreter lives.
  nb::set_leak_warnings(false);
  package = nb::module_::import_("twentyfour").release();
  const nb::class_<Preset> game_type(module, "Game");
  module.def("game", make_game);
  module.attr("RULE_KEYWORDS") =
      tuple_of(rule_table(), [](const Rule& row) { return to_python(row.keyword); });
  for (const auto bind : {bind_search, bind_grading, bind_sets, bind_logs, bind_positions})
    bind(module);
}
