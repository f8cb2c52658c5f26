#include "io/output.hpp"

#include "io/terminal.hpp"

namespace twentyfour::cli {

void Output::flush() {
  if (on_terminal_ && !pending_.empty()) clear_progress();
  for (std::string_view rest = pending_; !rest.empty();) rest.remove_prefix(file_.write(rest));
  pending_.clear();
}

void Output::offer() {
  if (on_terminal_ && !pending_.empty()) clear_progress();
  std::string_view rest = pending_;
  while (!rest.empty()) {
    const std::size_t sent = file_.offer(rest);
    if (sent == 0) break;
    rest.remove_prefix(sent);
  }
  pending_.erase(0, pending_.size() - rest.size());
}

}  // namespace twentyfour::cli
