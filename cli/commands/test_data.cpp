#include <fmt/format.h>

#include "commands/problem_flags.hpp"
#include "formats/json_record.hpp"
#include "formats/text.hpp"
#include "io/input.hpp"
#include "io/path.hpp"
#include "io/signals.hpp"
#include "io/whole_file.hpp"
#include "settings.hpp"
#include "twentyfour/contest/mistakes.hpp"

namespace twentyfour::cli {
namespace {

struct DataFile {
  std::string path;
  std::string text;
};

bool holds_something_else(const DataFile& file) {
  if (!std::filesystem::exists(path_of(file.path))) return false;
  Input input(file.path);
  while (input.window().size() <= file.text.size() && input.extend()) {
  }
  return input.window() != file.text;
}

void save(const std::string& folder, const std::vector<DataFile>& files) {
  std::error_code error;
  std::filesystem::create_directories(path_of(folder), error);
  if (error) throw std::system_error(error, "cannot make the folder " + folder);
  for (const DataFile& file : files) {
    if (holds_something_else(file)) {
      throw InvalidInput(file.path +
                         " is there already, so nothing was written: choose another folder");
    }
  }
  for (const DataFile& file : files) {
    WholeFile whole(file.path);
    whole.output().write(file.text);
    whole.commit();
  }
}

std::string as_text(std::span<const contest::Damage> damage, const contest::Problem& problem) {
  if (damage.empty()) return ".\n";
  std::string text =
      ", which catch each of these mistakes:\n  smallest hand  spoils  a search that\n";
  for (const contest::Damage& each : damage) {
    text += fmt::format("{:>15}{:>8}  {}\n", hand_text(problem, each.smallest),
                        with_commas(each.spoiled), what_it_does(each.mistake));
  }
  return text + "The counts are out of " + counted(damage.front().hands, "hand") + ".\n";
}

}  // namespace

Exit write_test_data(const Arguments& arguments, Output& output) {
  if (!arguments.operands.empty())
    throw InvalidInput("give --write or a program to test, not both");
  const contest::Problem problem = read_problem(arguments);
  const Settings settings = read_settings(arguments);
  const std::string validator = problem.has_many_answers() ? validator_for(problem) : "";
  const std::vector<contest::Damage> damage = survey(problem, settings.options);
  const auto data = test_data(problem, damage, settings.options);
  if (interrupted()) throw Interrupted{};

  const std::string folder = arguments.flags.at("--write");
  std::vector<DataFile> files;
  for (const std::vector<contest::Cards>& hands : data) {
    const std::string stem = name_of(path_of(folder) / std::to_string(files.size() / 2 + 1));
    files.push_back({stem + ".in", input_for(problem, hands)});
    files.push_back({stem + ".out", output_for(problem, hands)});
  }
  const std::string written = printable(files.front().path + " to " + files.back().path);
  if (!validator.empty()) files.push_back({name_of(path_of(folder) / "validator.cpp"), validator});
  save(folder, files);

  std::string text;
  if (settings.json) {
    JsonRecord record(text);
    record.open_list("files");
    for (const DataFile& file : files) record.text({}, file.path);
    record.close_list().end();
  } else {
    text = "Wrote " + written + as_text(damage, problem);
    if (!validator.empty()) {
      text += "Many outputs are right, so judge them with " + printable(files.back().path) + ".\n";
    }
  }
  output.write(text);
  return Exit::answered;
}

}  // namespace twentyfour::cli
