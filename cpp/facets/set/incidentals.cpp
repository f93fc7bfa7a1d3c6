#include "facets/set/incidentals.h"

#include <cmath>

#include "facets/number/number_facet.h"
#include "facets/set/counters.h"
#include "facets/set/shared_cells.h"
#include "facets/text/grams.h"
#include "linalg/arrange.h"
#include "support/random.h"

namespace cks {
namespace {

/// With more pairs than this for each of their items, they are things that recur, such as payments to one shop.
constexpr double kMostPairsPerItem = 1.5;
constexpr Index kMostCategories = 40;
/// The share of a code's letters that are digits.
constexpr double kLeastDigitsOfCode = 0.4;
/// Two numbers are near if no more than this share of the others lies between them.
constexpr double kNearRanks = 0.05;
/// Pairs are unlike strangers if their values are near this many times less or more often.
constexpr double kUnlikeChance = 2.5;
constexpr int kStrangersDrawn = 2000;

/// What a column says about alike rows. It sets them apart if they differ more than strangers, as a shirt's sizes do.
enum class Role : std::uint8_t { kDescribes, kIncidental, kSetsApart };

Index count_distinct(Indices values) {
  std::ranges::sort(values);
  return std::ranges::unique(values).begin() - values.begin();
}

bool is_category(const TextFacet& column) {
  return count_distinct(column.cells()) <= std::min(kMostCategories, column.size() / 3);
}

bool names_things(const TextFacet* column) {
  return dynamic_cast<const NumberFacet*>(column) == nullptr && !is_category(*column);
}

bool holds_codes(const TextFacet& column) {
  double excess = 0;
  for (const int cell : column.cells()) {
    for (const int letter : cell == kNone ? std::span<const int>() : column.pool()->letters[cell])
      excess += (is_digit(letter) ? 1 : 0) - kLeastDigitsOfCode;
  }
  return excess > 0;
}

Role role_of(const TextFacet& column, Pairs pairs, Index copies) {
  const Cells& cells = column.cells();
  const auto is_blank = [&](Pair pair) { return cells[pair.row] == kNone || cells[pair.col] == kNone; };
  const auto is_equal = [&](Pair pair) { return cells[pair.row] == cells[pair.col]; };
  std::erase_if(pairs, is_blank);
  if (2 * std::ranges::count_if(pairs, is_equal) >= std::ssize(pairs)) return Role::kDescribes;
  const bool category = is_category(column);
  const auto* numbers = category ? nullptr : dynamic_cast<const NumberFacet*>(&column);
  if (!category && numbers == nullptr) return holds_codes(column) ? Role::kIncidental : Role::kDescribes;

  const VectorD ranks = numbers == nullptr ? VectorD() : numbers->ranks();
  const auto share_near = [&](const Pairs& among, Index equal) {
    const auto near = std::ranges::count_if(among, [&](Pair pair) {
      return is_equal(pair) || (numbers != nullptr && std::abs(ranks[pair.row] - ranks[pair.col]) <= kNearRanks);
    });
    return static_cast<double>(near + equal) / (static_cast<double>(std::ssize(among) + equal) + 1e-9);
  };
  Random random(0);
  const auto rows = static_cast<int>(cells.size());
  Pairs strangers(kStrangersDrawn);
  for (Pair& pair : strangers) pair = {random.below(rows), random.below(rows)};
  std::erase_if(strangers, is_blank);
  const double near = share_near(pairs, copies);
  const double by_chance = share_near(strangers, 0);
  const double one_pair = 1 / static_cast<double>(pairs.size());
  if (kUnlikeChance * near + one_pair < by_chance) return Role::kSetsApart;
  // Equal categories beyond chance are those of the true duplicates among relatives.
  const bool telling = category && (near == 0 || near > kUnlikeChance * by_chance + one_pair);
  return telling ? Role::kDescribes : Role::kIncidental;
}

bool recur(const Pairs& pairs) {
  auto [items, others] = unzip(pairs);
  append(items, others);
  return static_cast<double>(pairs.size()) > kMostPairsPerItem * static_cast<double>(count_distinct(std::move(items)));
}

}  // namespace

Pairs named_alike(const ItemSet& set, const Table& chances) {
  TextColumns names = text_columns(set);
  std::erase_if(names, std::not_fn(names_things));
  Pairs pairs = chances.pairs.all();
  std::erase_if(pairs, [&](Pair pair) {
    const auto is_equal = [&](const TextFacet* column) {
      return column->cells()[pair.row] != kNone && column->cells()[pair.row] == column->cells()[pair.col];
    };
    return std::ranges::count_if(names, is_equal) < 2 && chances.at(pair, 0) <= 0.5F;
  });
  return pairs;
}

TextColumns without_incidentals(const ItemSet& set, const Pairs& pairs, Index copies) {
  if (recur(pairs)) return {};
  TextColumns kept;
  bool dropped = false;
  for (const TextFacet* column : text_columns(set)) {
    if (is_counter(*column)) continue;
    const Role role = role_of(*column, pairs, copies);
    if (role == Role::kSetsApart) return {};
    if (role == Role::kDescribes) kept.push_back(column);
    dropped |= role == Role::kIncidental;
  }
  // A payee and an amount do not make two payments one.
  return dropped && std::ranges::count_if(kept, names_things) >= 2 ? kept : TextColumns();
}

}  // namespace cks
