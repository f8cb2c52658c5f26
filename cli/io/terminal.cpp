#include "io/terminal.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <system_error>

#include "io/file.hpp"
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

void say(std::string_view text) {
  try {
    File errors(Stream::errors, {});
    while (!text.empty()) text.remove_prefix(errors.write(text));
  } catch (const std::system_error&) {
    // There is nowhere left to report it.
  }
}

std::string gauge(double share) {
  constexpr std::size_t width = 30;
  const auto percent = static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * 100);
  const std::size_t filled = percent * width / 100;
  return '[' + std::string(filled, '#') + std::string(width - filled, '.') + "] " +
         std::to_string(percent) + "%  ";
}

}  // namespace

void report(std::string_view message) {
  clear_progress();
  say("twentyfour: " + printable(message) + '\n');
}

void show_progress(std::optional<double> share, std::string_view detail) {
  static const bool on_terminal = is_terminal(Stream::errors);
  if (!on_terminal) return;
  const Clock::time_point now = Clock::now();
  if (!bar.running) bar = {.running = true, .start = now, .next_drawing = now + 500ms};
  if (now < bar.next_drawing) return;
  bar.next_drawing = now + 100ms;
  bar.visible = true;
  say(erase_line + (share ? gauge(*share) : "") + std::to_string((now - bar.start) / 1s) + " s  " +
      std::string(detail));
}

void clear_progress() {
  if (bar.visible) say(erase_line);
  bar = {};
}

}  // namespace twentyfour::cli
