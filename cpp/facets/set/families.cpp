#include "facets/set/families.h"

#include <cmath>

#include "facets/set/incidentals.h"
#include "facets/set/shared_cells.h"
#include "facets/text/aligned_words.h"
#include "linalg/arrange.h"
#include "model/confidence.h"

namespace cks {
namespace {

/// Of real duplicates, at least this share have no conflict.
constexpr float kLeastCleanShare = 0.15F;
/// One customer's two orders look like a duplicate with a timestamp.
constexpr float kChanceIfExcused = 0.8F;
/// With fewer likely pairs, the fit cannot learn that a column does not count.
constexpr std::size_t kEnoughToLearn = 20;
/// In e-folds. Two words that no other row holds, such as a name, fall short by this much.
constexpr float kBeyondNamesakes = 1;
constexpr Index kSuspectsSampled = 300;

/// The pairs that conflict, if most do or there are too few to tell.
Pairs suspects_among(const Pairs& likely, const Comparisons& comparisons) {
  Pairs suspects = likely;
  const auto clean = std::erase_if(suspects, [&](Pair pair) {
    return std::ranges::none_of(
        comparisons, [&](const auto& comparison) { return comparison->vouches() && comparison->conflicts(pair); });
  });
  return 2 * clean < likely.size() || likely.size() < kEnoughToLearn ? suspects : Pairs();
}

/// Relatives mostly differ in one and the same column, while the changes in duplicates fall anywhere.
bool conflict_in_one_column(const Pairs& pairs, const std::shared_ptr<const Wording>& wording, const TextColumns& row) {
  const Indices sample = evenly_spaced(std::ssize(pairs), kSuspectsSampled);
  return std::ranges::any_of(row, [&](const TextFacet* column) {
    const AlignedWords words({}, wording, {TextColumns{column}, TextColumns{column}}, {row, row});
    return 2 * std::ranges::count_if(sample, [&](int k) { return words.conflicts(pairs[k]); }) > std::ssize(sample);
  });
}

/// Makes those of the pairs likely that the comparison vouches for.
void excuse(Table& chances, const Pairs& pairs, AlignedWords& lenient) {
  const Table vouched = lenient.score({group_by_row(pairs, chances.pairs.rows()), chances.pairs.cols()}).front();
  // Any of the rows could be the one with a namesake.
  const float luck = std::log(static_cast<float>(chances.pairs.rows())) + kBeyondNamesakes;
  for (const Pair pair : pairs) {
    if (vouched.at(pair, 0) > luck && !lenient.conflicts(pair))
      chances[pair] = std::max(chances[pair], kChanceIfExcused);
  }
}

}  // namespace

void weigh_families(Table& chances, const ItemSet& set, const Comparisons& comparisons, Index copies) {
  const Pairs likely = likely_pairs_of(chances);
  Pairs suspects = suspects_among(likely, comparisons);
  const bool few = likely.size() < kEnoughToLearn;
  if (suspects.empty() && !few) return;
  const Pairs alike = few ? named_alike(set, chances) : likely;
  const TextColumns kept = without_incidentals(set, alike, copies);
  if (suspects.empty() && kept.empty()) return;

  const TextColumns row = text_columns(set);
  const auto wording = std::make_shared<const Wording>(row, row);
  if (!few && !conflict_in_one_column(suspects, wording, row)) return;
  for (const Pair pair : suspects) chances[pair] = std::min(chances[pair], kChanceIfExcused);
  if (!kept.empty()) {
    AlignedWords lenient({}, wording, {kept, kept}, {kept, kept});
    excuse(chances, alike, lenient);
    if (!conflict_in_one_column(suspects, wording, kept)) return;
    std::erase_if(suspects, [&](Pair pair) { return !lenient.conflicts(pair); });
  }
  const float clean_share = 1 - static_cast<float>(suspects.size()) / static_cast<float>(likely.size() + 1);
  for (const Pair pair : suspects) chances[pair] = std::min(chances[pair], clean_share / kLeastCleanShare);
}

}  // namespace cks
