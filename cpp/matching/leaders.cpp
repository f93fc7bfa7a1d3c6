#include "matching/leaders.h"

#include <algorithm>

namespace cks {

std::vector<float> margins(const Table& scores, const Indices& partners, Pairing pairing) {
  const Leaders<2> leaders(scores);
  const float floor = scores.empty() ? 0 : scores.values.minCoeff();
  std::vector<float> leads(partners.size(), std::numeric_limits<float>::lowest());
  for (int i = 0; i < std::ssize(partners); ++i) {
    const Index entry = scores.pairs.find({i, partners[i]});
    if (entry == kNone) continue;
    const float in_row = best_other(leaders.of_rows[i], partners[i], floor);
    const float in_column = best_other(leaders.of_columns[partners[i]], i, floor);
    leads[i] = scores.values.data()[entry] - std::lerp(in_row, in_column, column_share(pairing));
  }
  return leads;
}

}  // namespace cks
