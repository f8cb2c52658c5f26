#include "io/terminal.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>

#include "twentyfour/internal/text.hpp"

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

void report(std::string_view message) {
  clear_progress();
  std::fprintf(stderr, "twentyfour: %s\n", detail::printable(message).c_str());
}

void show_progress(std::optional<double> share, std::string_view detail) {
  static const bool on_terminal = isatty(STDERR_FILENO) != 0;
  if (!on_terminal) return;
  const Clock::time_point now = Clock::now();
  if (!bar.running) bar = {.running = true, .start = now, .next_drawing = now + 500ms};
  if (now < bar.next_drawing) return;
  bar.next_drawing = now + 100ms;
  bar.visible = true;
  const std::string line = erase_line + (share ? gauge(*share) : "") +
                           std::to_string((now - bar.start) / 1s) + " s  " + std::string(detail);
  std::fputs(line.c_str(), stderr);
}

void clear_progress() {
  if (bar.visible) std::fputs(erase_line, stderr);
  bar = {};
}

}  // namespace twentyfour::cli
