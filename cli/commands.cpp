#include "command.hpp"

namespace twentyfour::cli {

// Each is defined in the file of its name under commands/.
Command judge_command();
Command test_command();
Command solve_command();
Command targets_command();
Command census_command();
Command check_command();
Command scan_command();
Command hint_command();
Command rate_command();
Command generate_command();
Command audit_command();
Command evaluate_command();
Command play_command();

std::span<const Command> commands() {
  static const std::vector<Command> all = [] {
    std::vector<Command> list;
    const auto add = [&list](std::string_view group, auto... members) {
      ((list.emplace_back(std::move(members)).group = group), ...);
    };
    add("Contests", judge_command(), test_command());
    add("Solving", solve_command(), targets_command(), census_command());
    add("Playing and teaching", play_command(), hint_command(), check_command(), rate_command());
    add("Data sets and language models", generate_command(), audit_command(), scan_command(),
        evaluate_command());
    return list;
  }();
  return all;
}

}  // namespace twentyfour::cli
