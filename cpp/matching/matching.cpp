#include "matching/matching.h"

#include "matching/leaders.h"

namespace cks {
namespace {

/// With this share of all items leading, too few can be wrong to hold any back.
constexpr double kNearlyAllLead = 0.96;

}  // namespace

Matching matching_of(Table scores, Indices partners, const Rules& rules) {
  const std::vector<float> leads = margins(scores, partners, rules.pairing());
  Matching out{.odds = std::move(scores), .partners = std::move(partners), .leading = rules.constraints().known};
  const std::size_t known = out.leading.size();
  for (const int i : descending_order(leads)) {
    if (leads[i] > 0 && !rules.is_known(i)) out.leading.push_back({i, out.partners[i]});
  }
  const bool nearly_all = static_cast<double>(out.leading.size()) >= kNearlyAllLead * static_cast<double>(rules.cols());
  out.teacher_count = nearly_all ? out.leading.size() : (out.leading.size() + known + 1) / 2;
  return out;
}

Matching matching_of(Table scores, const Rules& rules) {
  Indices partners = rules.best_partners(scores);
  return matching_of(std::move(scores), std::move(partners), rules);
}

Matching matching_of(const Pairs& pairs, const Rules& rules) {
  Matching out{.partners = Indices(rules.rows(), kNone)};
  std::vector<bool> taken(rules.cols(), false);
  for (const Pairs* some : {&rules.constraints().known, &pairs}) {
    for (const Pair pair : *some) {
      if (out.partners[pair.row] != kNone || taken[pair.col] || !rules.allows(pair)) continue;
      out.partners[pair.row] = pair.col;
      taken[pair.col] = true;
      out.leading.push_back(pair);
    }
  }
  out.teacher_count = out.leading.size();
  return out;
}

double share_changed(std::span<const Pair> pairs, const Indices& before) {
  const auto changed = std::ranges::count_if(pairs, [&](Pair pair) { return before[pair.row] != pair.col; });
  return static_cast<double>(changed) / static_cast<double>(std::max<std::size_t>(pairs.size(), 1));
}

}  // namespace cks
