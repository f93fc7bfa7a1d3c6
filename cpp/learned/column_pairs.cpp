#include "learned/column_pairs.h"

#include <algorithm>

#include "evidence/closeness.h"
#include "evidence/columns.h"
#include "linalg/arrange.h"
#include "linalg/order.h"

namespace cks {
namespace {

constexpr Index kPairsForScale = 500;
/// A pair's cells must agree better than this share of the mismatched ones.
constexpr double kMismatchesBeaten = 0.75;

Plan plan_of_match(const Matched& matched, Index rows) {
  Plan plan{.partners = Indices(rows, kNone), .leading = matched.pairs, .anchor_count = matched.sure_count};
  for (const auto& [row, col] : matched.pairs) plan.partners[row] = col;
  return plan;
}

/// A sample of the pairs, with the second items moved along by a share of it.
Pairs shifted_sample(const Pairs& pairs, double shift) {
  const Indices places = evenly_spaced(std::ssize(pairs), kPairsForScale);
  const auto steps = static_cast<std::size_t>(shift * static_cast<double>(places.size()));
  Pairs sample;
  for (std::size_t k = 0; k < places.size(); ++k)
    sample.push_back({pairs[places[k]].row, pairs[places[(k + steps) % places.size()]].col});
  return sample;
}

}  // namespace

std::vector<Reasons> supporting_columns(const RecordSet& a, const RecordSet& b, const Matched& matched,
                                        const Pairs& asked) {
  std::vector<Reasons> out(asked.size());
  if (matched.pairs.empty()) return out;
  const Pairs right = shifted_sample(matched.pairs, 0);
  const Pairs wrong = shifted_sample(matched.pairs, 0.5);
  Pairs all = asked;
  for (const Pairs* more : {&right, &wrong}) all.insert(all.end(), more->begin(), more->end());
  const Shortlist listed(group_by_row(all, a.size()), b.size());

  Pairs columns_of_sources;
  const Sources sources = matching_columns(a, b, plan_of_match(matched, a.size()), false, &columns_of_sources);
  for (std::size_t source = 0; source < sources.size(); ++source) {
    const Pair columns = columns_of_sources[source];
    const Table scores = sources[source].evidence->score(listed);
    const auto* numbers = dynamic_cast<const CloseValues*>(sources[source].evidence.get());
    const auto filled = [&](Pair pair) {
      if (numbers != nullptr) return numbers->measures(pair);
      return !a.columns()[columns.row].letters[pair.row].empty() && !b.columns()[columns.col].letters[pair.col].empty();
    };
    const auto score_at = [&](const Pairs& pairs, double share) {
      std::vector<float> values;
      for (const Pair pair : pairs) {
        if (filled(pair)) values.push_back(scores.at(pair, 0));
      }
      return quantile(std::move(values), share);
    };
    const float chance = score_at(wrong, kMismatchesBeaten);
    const float best = score_at(right, 0.95);
    for (std::size_t k = 0; k < asked.size() && best > chance; ++k) {
      if (!filled(asked[k])) continue;
      const float weight = std::min((scores.at(asked[k], 0) - chance) / (best - chance), 1.0F);
      // Two columns may be compared both as text and as numbers.
      const auto twin = std::ranges::find(out[k], columns, &Reason::pair);
      if (twin == out[k].end()) {
        out[k].push_back({columns, weight});
      } else {
        twin->weight = std::max(twin->weight, weight);
      }
    }
  }
  for (Reasons& reasons : out) reasons = heaviest(reasons, reasons.size());
  return out;
}

}  // namespace cks
