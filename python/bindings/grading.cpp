#include <algorithm>
#include <array>
#include <cmath>

#include "bindings.hpp"
#include "twentyfour/best.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/response.hpp"
#include "twentyfour/solutions.hpp"

namespace twentyfour::python {
namespace {

/// Python counts characters where the library counts bytes. Places that come in order take one
/// pass.
struct Spans {
  std::string_view text;
  std::size_t bytes = 0;
  std::ptrdiff_t characters = 0;

  nb::object of(const Place& place) {
    const auto leads = [](char byte) { return (byte & 0xC0) != 0x80; };
    if (place.offset < bytes) *this = {text};
    characters += std::ranges::count_if(text.substr(bytes, place.offset - bytes), leads);
    bytes = place.offset;
    const auto length = std::ranges::count_if(text.substr(bytes, place.length), leads);
    return nb::make_tuple(characters, characters + length);
  }
};

nb::object to_verdict(const Verdict& verdict, const Text& text) {
  return make("Verdict", verdict.correct(), verdict.reason, verdict.message, verdict.value,
              verdict.place ? Spans{text.view()}.of(*verdict.place) : nb::none(),
              verdict.stopped_by);
}

nb::object check_one(const Call& call) {
  const Text text = to_reply(call["answer"]);
  const Text prompt = to_reply(call["prompt"]);
  Reading reading = call.reading();
  reading.prompt = prompt.view();
  const auto judge = call.is_on("best") ? check_best : grade;
  const auto work = std::bind_front(judge, text.view(), call.puzzle(), call.rules, reading);
  return to_verdict(long_call(call.limits, work, ReleaseGil::when_searching), text);
}

nb::object check_many(const Call& call) {
  const Reading reading = call.reading();
  const std::vector<Puzzle> puzzles = call.puzzles();
  const std::vector<Text> texts = call.answers(puzzles.size());
  const auto judge = call.is_on("best") ? check_best : grade;
  const auto verdicts = call.for_each(puzzles.size(), [&](std::size_t row, const Options& share) {
    return judge(texts[row].view(), puzzles[row], call.rules, reading, share);
  });
  nb::list rows;
  for (const Verdict& verdict : verdicts) rows.append(to_verdict(verdict, texts[rows.size()]));
  return rows;
}

nb::object review(const Call& call) {
  const Text text(call["working"]);
  const auto mark = call.is_on("best") ? review_best : review_steps;
  const auto work = std::bind_front(mark, text.view(), call.puzzle(), call.rules, call.reading());
  const Review found = long_call(call.limits, work);
  return make("Review", to_verdict(found.verdict, text), found.faulty_line, found.dead_end_line,
              found.left, found.complete, found.remarks, found.labels, found.stopped_by);
}

nb::object are_same(const Call& call) {
  const auto read = [&](const char* name) { return parse_expression(Text(call[name]).view()); };
  return to_python(same_solution(read("first"), read("second")));
}

nb::object find_answer(const Call& call) {
  return to_python(extract_answer(to_reply(call["response"]).view(), call.reading(true)));
}

nb::object scan_text(const Call& call) {
  const Text text(call["text"]);
  const Scan found = scan(text.view(), call.puzzle(), call.rules, call.reading());
  Spans spans = {text.view()};
  const auto passage = [&](const char* kind, const Place& place, auto... more) {
    return make(kind, text.view().substr(place.offset, place.length), place.offset, spans.of(place),
                more...);
  };
  const auto equation = [&](const Equation& each) {
    return passage("Equation", each.place, each.truth);
  };
  return make("Scan", tuple_of(found.equations, equation),
              found.first_correct ? passage("Passage", *found.first_correct) : nb::none());
}

nb::handle interned(const char* text) { return PyUnicode_InternFromString(text); }

/// Scores responses for a `Rewards`. It is native since the interpreter would take longer over this
/// than the library takes to grade one.
class Scorer {
 public:
  explicit Scorer(const nb::dict& settings) : settings_{settings} {}

  /// The numbers and the target in a mapping, or in its JSON.
  std::pair<nb::object, nb::object> puzzle_in(nb::handle record) const {
    static const auto keys = std::array{interned("numbers"), interned("nums"), interned("target")};
    if (PyUnicode_Check(record.ptr())) return puzzle_in(helper("from_json")(record));
    const bool is_dict = PyDict_CheckExact(record.ptr());
    if (!is_dict && !nb::hasattr(record, "get"))
      refuse(record, "a puzzle, which must be a mapping");
    const auto get = [&](nb::handle key) -> nb::object {
      if (!is_dict) return record.attr("get")(key);
      PyObject* value = PyDict_GetItem(record.ptr(), key.ptr());
      return nb::borrow(value != nullptr ? value : Py_None);
    };
    std::pair found(get(keys[0]), get(keys[2]));
    if (found.first.is_none()) found.first = get(keys[1]);
    if (found.second.is_none()) found.second = usual_target_;
    if (!found.first.is_none() && !found.second.is_none()) return found;
    throw InvalidInput("a puzzle needs 'numbers' or 'nums', and 'target'; found " +
                       std::string(Text(nb::list(record)).view()));
  }

  /// The score or, `WithMetrics`, a dict that also has the accuracy and the reason.
  template <bool WithMetrics>
  nb::object score(nb::handle response, nb::handle record, nb::handle prompt) const {
    const Text text = to_reply(response);
    const Text asked = to_reply(prompt);
    const auto [numbers, target] = puzzle_in(record);
    const Puzzle puzzle = to_puzzle(numbers, target, settings_.game);
    Reading reading = reading_;
    reading.prompt = asked.view();
    const auto work = [&](const Options& options) {
      return grade(text.view(), puzzle, settings_.rules, reading, options);
    };
    const Verdict verdict = long_call({.time_limit = std::chrono::seconds(1), .threads = 1}, work,
                                      ReleaseGil::when_searching);
    const double earned = score_of(verdict, puzzle.target);
    if (!WithMetrics) return nb::float_(earned);
    static const auto keys = std::array{interned("score"), interned("acc"), interned("reason")};
    static const nb::handle names = to_python(reasons()).release();
    nb::dict metrics;
    metrics[keys[0]] = earned;
    metrics[keys[1]] = verdict.correct() ? 1.0 : 0.0;
    metrics[keys[2]] = nb::borrow<nb::tuple>(names)[static_cast<std::size_t>(verdict.reason)];
    return metrics;
  }

 private:
  double score_of(const Verdict& verdict, const Number& target) const {
    if (verdict.correct()) return verdict.value ? correct_ : true_claim_;
    if (verdict.reason == Reason::no_answer) return no_answer_;
    if (verdict.reason == Reason::false_claim) return false_claim_;
    if (near_ == 0 || verdict.reason != Reason::wrong_value) return wrong_;
    const auto gap = calculate(verdict.value.value(), Operator::subtract, target);
    if (!gap || !gap->is_rational()) return wrong_;
    // The nearest miss goes only this share of the way from `wrong` to `correct`.
    constexpr double most = 0.9;
    const double distance =
        std::abs(static_cast<double>(gap->numerator()) / static_cast<double>(gap->denominator()));
    return wrong_ + std::min(near_ / (1 + distance), most * std::max(correct_ - wrong_, 0.0));
  }

  Call settings_;
  nb::object usual_target_ = settings_["target"];
  Reading reading_ = settings_.reading(true);
  double correct_ = to_real(settings_["correct"]);
  double wrong_ = to_real(settings_["wrong"]);
  double no_answer_ = to_real(settings_["no_answer"]);
  double near_ = to_real(settings_["near"]);
  double true_claim_ = settings_.if_given("impossible", to_real).value_or(wrong_);
  double false_claim_ = settings_.if_given("false_claim", to_real).value_or(wrong_);
};

}  // namespace

void bind_grading(nb::module_& module) {
  define(module, "check", check_one);
  define(module, "check_many", check_many);
  define(module, "review_steps", review);
  define(module, "same_solution", are_same);
  define(module, "extract_answer", find_answer);
  define(module, "scan", scan_text);
  // The conversions can say what is wrong with None, and nanobind could not.
  constexpr auto any = nb::arg().none();
  nb::class_<Scorer>(module, "Scorer")
      .def(nb::init<nb::dict>())
      .def("require_puzzle",
           [](const Scorer& scorer, nb::handle record) { scorer.puzzle_in(record); })
      .def("score", &Scorer::score<false>, any, any, any)
      .def("metrics", &Scorer::score<true>, any, any, any);
}

}  // namespace twentyfour::python
