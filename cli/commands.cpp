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
  static const std::vector<Command> all = {
      judge_command(), test_command(),     solve_command(), targets_command(), census_command(),
      check_command(), scan_command(),     hint_command(),  rate_command(),    generate_command(),
      audit_command(), evaluate_command(), play_command(),
  };
  return all;
}

}  // namespace twentyfour::cli
