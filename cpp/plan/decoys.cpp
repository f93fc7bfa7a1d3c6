#include "plan/decoys.h"

#include <algorithm>

namespace cks {
namespace {

/// Of the scores' spread. A smaller lead is a tie.
constexpr float kLeastLead = 0.05F;
/// Any chosen pair is a little above the typical decoy, so only the bars above this share of them count.
constexpr double kHighDecoys = 0.8;

/// The best entry of each item that needs a partner.
std::vector<Contender> best_entries(const Table& scores, const Rules& rules, float floor, const Leaders<2>& leaders) {
  std::vector<Contender> best;
  const bool by_column = rules.pairing() == Pairing::kColumnsShareRows;
  const auto& lines = by_column ? leaders.of_columns : leaders.of_rows;
  for (int line = 0; line < std::ssize(lines); ++line) {
    if (lines[line].size() == 0) continue;
    const Pair pair = by_column ? Pair{lines[line].item(0), line} : Pair{line, lines[line].item(0)};
    best.push_back({pair, scores.at(pair, floor), best_other(leaders.of_rows[pair.row], pair.col, floor),
                    best_other(leaders.of_columns[pair.col], pair.row, floor)});
  }
  return best;
}

/// The most by which the pairs that exceed some bar outnumber the decoys that reach a fraction of it.
double excess(std::vector<float> pairs, std::vector<float> decoys, float ratio, float least_bar) {
  std::ranges::sort(pairs, std::greater());
  std::ranges::sort(decoys, std::greater());
  std::size_t decoys_above = 0;
  double most = 0;
  for (std::size_t above = 0; above < pairs.size() && pairs[above] > least_bar; ++above) {
    while (decoys_above < decoys.size() && ratio * decoys[decoys_above] >= pairs[above]) ++decoys_above;
    most = std::max(most, static_cast<double>(above + 1) - static_cast<double>(decoys_above));
  }
  return most;
}

}  // namespace

float Contender::lead(Pairing pairing) const {
  if (pairing == Pairing::kOneToOne) return mutual_lead();
  return score - (pairing == Pairing::kRowsShareColumns ? in_row : in_column);
}

Contest::Contest(const Table& scores, const Pairs& chosen, const Rules& rules)
    : pairing(rules.pairing()), unit(scores.empty() ? 1 : score_unit(scores.values)) {
  if (scores.empty()) return;
  const float floor = scores.values.minCoeff();
  const Leaders<2> leaders(scores);
  Table rest = scores;
  for (const Pair pair : chosen) {
    const Index entry = scores.pairs.find(pair);
    if (entry == kNone) continue;
    rest.values.data()[entry] = std::numeric_limits<float>::lowest();
    if (rules.is_known(pair)) continue;
    pairs.push_back({pair, scores.values.data()[entry], best_other(leaders.of_rows[pair.row], pair.col, floor),
                     best_other(leaders.of_columns[pair.col], pair.row, floor)});
  }
  decoys = best_entries(rest, rules, floor, Leaders<2>(rest));
}

double Contest::standing_out(float ratio) const {
  const auto lead = [&](const Contender& contender) { return contender.lead(pairing); };
  const auto mutual = [&](const Contender& contender) { return contender.mutual_lead(); };
  const float typical = quantile(measured(decoys, [](const Contender& decoy) { return decoy.score; }), 0.5);
  const auto height = [&](const Contender& contender) { return contender.score - typical; };
  // Twins have no lead over each other, but both are far above the decoys of the rest.
  const float high = ratio * quantile(measured(decoys, height), kHighDecoys);
  const auto excess_in = [&](const auto& measure, float least_bar) {
    return excess(measured(pairs, measure), measured(decoys, measure), ratio, least_bar);
  };
  return std::max({excess_in(lead, kLeastLead * unit), excess_in(mutual, kLeastLead * unit),
                   excess_in(height, std::max(high, unit))});
}

double Contest::likely_right() const {
  const auto trailing = [&](const std::vector<Contender>& contenders) {
    return static_cast<double>(
        std::ranges::count_if(contenders, [&](const Contender& contender) { return contender.mutual_lead() <= 0; }));
  };
  const double wrong = trailing(pairs) * static_cast<double>(decoys.size() + 2) / (trailing(decoys) + 1);
  return std::max(static_cast<double>(pairs.size()) - wrong, 0.0);
}

}  // namespace cks
