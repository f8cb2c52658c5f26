#include "io/output.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>

#include "twentyfour/text.hpp"

namespace twentyfour::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr const char* erase_line = "\r\033[K";

struct Bar {
  bool running = false;
  bool visible = false;
  Clock::time_point start = {};
  Clock::time_point next_drawing = {};
} bar;

std::string gauge(double share) {
  constexpr std::size_t width = 30;
  const auto percent = static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * 100);
  const std::size_t filled = percent * width / 100;
  return '[' + std::string(filled, '#') + std::string(width - filled, '.') + "] " +
         std::to_string(percent) + "%  ";
}

}  // namespace

void Output::flush() {
  if (on_terminal_ && !pending_.empty()) clear_progress();
  for (std::string_view rest = pending_; !rest.empty();) rest.remove_prefix(file_.write(rest));
  pending_.clear();
}

void Output::offer() {
  if (on_terminal_ && !pending_.empty()) clear_progress();
  std::string_view rest = pending_;
  while (const std::size_t sent = rest.empty() ? 0 : file_.offer(rest)) rest.remove_prefix(sent);
  pending_.erase(0, pending_.size() - rest.size());
}

void write_to_standard_error(std::string_view text) {
  try {
    File errors(Stream::errors, {});
    while (!text.empty()) text.remove_prefix(errors.write(text));
  } catch (const std::system_error&) {
    // There is nowhere left to report it.
  }
}

void report(std::string_view message) {
  clear_progress();
  write_to_standard_error("twentyfour: " + printable(message) + '\n');
}

void show_progress(std::optional<double> share, std::string_view detail) {
  static const bool on_terminal = is_terminal(Stream::errors);
  if (!on_terminal) return;
  const Clock::time_point now = Clock::now();
  if (!bar.running) bar = {.running = true, .start = now, .next_drawing = now + 500ms};
  if (now < bar.next_drawing) return;
  bar.next_drawing = now + 100ms;
  bar.visible = true;
  write_to_standard_error(erase_line + (share ? gauge(*share) : "") +
                          std::to_string((now - bar.start) / 1s) + " s  " + std::string(detail));
}

void clear_progress() {
  if (bar.visible) write_to_standard_error(erase_line);
  bar = {};
}

}  // namespace twentyfour::cli
