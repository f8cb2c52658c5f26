#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "convert.hpp"
#include "twentyfour/batch.hpp"
#include "twentyfour/options.hpp"

namespace twentyfour::python {

/// Giving up the GIL would cost more than a call that seldom searches.
enum class ReleaseGil : std::uint8_t { at_once, when_searching };

/// Passes Ctrl-C in to a call that has released the GIL, and its progress out.
class Watch {
 public:
  Watch() = default;
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch() {
    released_.reset();
    if (!meter_) return;
    const nb::error_scope pending;
    Py_XDECREF(PyObject_CallMethod(meter_.ptr(), "clear", nullptr));
  }

  void release() {
    if (!released_) released_ = std::make_unique<nb::gil_scoped_release>();
  }

  bool poll() {
    // Taking the GIL from a busy thread means a wait, so it is not done at every poll.
    static constexpr std::chrono::milliseconds interval(50);
    release();
    if (!next_look_) next_look_ = Clock::now() + interval;
    if (interrupted_ || Clock::now() < *next_look_) return interrupted_;
    next_look_.reset();
    const nb::gil_scoped_acquire held;
    try {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      if (share_ && !meter_)
        meter_ = nb::module_::import_("twentyfour._progress").attr("Progress")();
      if (share_) meter_.attr("show")(*share_);
    } catch (nb::python_error& error) {
      error.restore();
      interrupted_ = true;
    }
    return interrupted_;
  }

  void set_share(double share) { share_ = share; }

  void finish() {
    released_.reset();
    if (interrupted_) throw nb::python_error();
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool interrupted_ = false;
  std::optional<Clock::time_point> next_look_;
  std::optional<double> share_;
  nb::object meter_;
  std::unique_ptr<nb::gil_scoped_release> released_;
};

/// Runs `work(options)` with the GIL released. Ctrl-C cancels it, and is then raised in Python.
template <typename Work>
auto long_call(Options options, Work work, ReleaseGil when = ReleaseGil::at_once) {
  Watch watch;
  options.cancelled = [&watch] { return watch.poll(); };
  if (when == ReleaseGil::at_once) {
    options.progress = [&watch](double share) { watch.set_share(share); };
    watch.release();
  }
  auto result = work(options);
  watch.finish();
  return result;
}

/// Hands `make_row(index)` for each index below `count` to `reader.add`, in batches. False if that
/// stopped.
template <typename Reader, typename MakeRow>
bool add_rows(Reader& reader, std::size_t count, const Options& options, MakeRow make_row) {
  constexpr std::size_t rows_at_once = 2048;
  std::vector<decltype(make_row(count))> rows;
  for (std::size_t index = 0; index < count; rows.clear()) {
    while (index < count && rows.size() < rows_at_once) rows.push_back(make_row(index++));
    if (!reader.add(rows) || options.cancelled()) return false;
  }
  return true;
}

/// The results of `work(index, options)` for each index below `count`, shared between threads.
template <typename Work>
auto long_batch(std::size_t count, const Options& limits, Work work) {
  return long_call(limits, [&](const Options& options) {
    std::vector<decltype(work(count, options))> results(count);
    for_each_index(count, options, [&](std::size_t index, const Options& share) {
      results[index] = work(index, share);
    });
    return results;
  });
}

}  // namespace twentyfour::python
