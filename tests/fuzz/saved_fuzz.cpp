#include <optional>
#include <string>

#include "invariants.hpp"
#include "twentyfour/error.hpp"
#include "twentyfour/game.hpp"

namespace twentyfour::fuzz {
namespace {

std::optional<Game> try_restore(std::string_view text) {
  try {
    return Game::restore(text);
  } catch (const InvalidInput& error) {
    require(can_be_shown(error.what()), "a refusal can be shown");
    return std::nullopt;
  }
}

void require_round_trip(const Game& game) {
  const std::string saved = game.save();
  const std::optional<Game> again = try_restore(saved);
  require(again && again->save() == saved, "saving then restoring is the identity");
}

}  // namespace

void run(std::string_view text) {
  std::optional<Game> game = try_restore(text);
  if (!game) return;
  require_round_trip(*game);
  if (game->round().over) return;
  game->wait(std::chrono::hours(1));
  require_round_trip(*game);
}

}  // namespace twentyfour::fuzz
