#include "model/presumption.h"

#include "matching/leaders.h"
#include "model/exclusive.h"

namespace cks {
namespace {

/// Of the leading pairs. A fit that starts lower may never find the rest.
constexpr double kPresumedShare = 0.8;
/// For each vouched pair, this many more are presumed, times the share that is vouched for.
constexpr double kUnvouchedPerShare = 3;
/// Vouching has as much say as this many fitted pairs.
constexpr double kPairsWorthVouching = 5;
/// Below these vouched odds a pair's handicap rises, to at most one e-fold.
constexpr float kHardlyAlike = -12;
constexpr float kHandicapSlope = 0.15F;

/// Where partners may be shared, each item's favourite leads, whoever else wants it.
Matching leading_pairs(const Table& odds, const Rules& rules) {
  if (rules.pairing() == Pairing::kOneToOne)
    return matching_of(odds, rules.best_partners(odds, Rules::kBriefReach), rules);
  const bool by_row = rules.pairing() == Pairing::kRowsShareColumns;
  const Leaders<2> leaders(odds);
  const auto& items = by_row ? leaders.of_rows : leaders.of_columns;
  std::vector<float> leads;
  leads.reserve(items.size());
  for (const Largest<2>& item : items) leads.push_back(item.size() < 2 ? 0 : item.score(0) - item.score(1));
  Matching out;
  for (const int k : descending_order(leads)) {
    if (leads[k] == 0) break;
    const Pair pair = by_row ? Pair{k, items[k].item(0)} : Pair{items[k].item(0), k};
    if (rules.allows(pair)) out.leading.push_back(pair);
  }
  out.teacher_count = out.leading.size() / 2;
  return out;
}

/// Items that are listed several times hide the exclusiveness of partners, and vouching finds only the plainest. But
/// the larger their share of the leading pairs, the more of the next ones are partners too.
void presume_beyond_vouched(Table& chances, const Pairs& leading) {
  const double vouched = total_of(chances);
  const double presumed = vouched * (1 + kUnvouchedPerShare * vouched / static_cast<double>(leading.size()));
  for (std::size_t rank = 0; rank < leading.size() && static_cast<double>(rank + 1) <= presumed; ++rank) {
    float& chance = chances[leading[rank]];
    if (chance < 0.5F) chance = 1;
  }
}

}  // namespace

Table first_chances(const Model& model, const Decoder& decoder, Presumption presumption) {
  const Rules& rules = decoder.rules();
  const Table odds = model.unfitted_odds();
  Table chances = zeros_on(odds.pairs);
  const Table vouched = model.vouched_odds();
  if (!vouched.empty()) chances = decoder.chances(vouched, 0);

  const Exclusiveness exclusive = exclusiveness_of(odds, rules.pairing());
  const bool clear = exclusive.evidence > kBeyondChance;
  const bool bold = presumption == Presumption::kMostHavePartners;
  const bool presumes = model.learns() ? bold || !clear : !clear && vouched.empty();
  if (clear || presumes) {
    const Matching leaders = leading_pairs(odds, rules);
    const double presumed = std::max(static_cast<double>(leaders.teacher_count),
                                     (bold ? kPresumedShare : 0) * static_cast<double>(leaders.leading.size()));
    for (std::size_t rank = 0; rank < leaders.leading.size(); ++rank) {
      const Index entry = odds.pairs.find(leaders.leading[rank]);
      float& chance = chances.entries()[entry];
      if ((clear && odds.entries()[entry] >= exclusive.bar) || (presumes && static_cast<double>(rank) < presumed))
        chance = 1;
      if (chance < 0.5F) chance = NAN;
    }
  } else {
    presume_beyond_vouched(chances, leading_pairs(odds, rules).leading);
  }
  for (const Pair pair : rules.known()) chances[pair] = 1;
  return chances;
}

void add_exclusive_pairs(Table& chances, const Table& odds, const Rules& rules) {
  std::vector<bool> rows(rules.rows(), false);
  std::vector<bool> cols(rules.cols(), false);
  Pairs pairs = odds.pairs.all();
  for (std::size_t entry = 0; entry < pairs.size(); ++entry) {
    if (chances.entries()[entry] > 0.5F) rows[pairs[entry].row] = cols[pairs[entry].col] = true;
  }
  std::erase_if(pairs, [&](Pair pair) { return rows[pair.row] || cols[pair.col]; });
  const Leaders<3> leaders(carried_over(odds, {group_by_row(pairs, rules.rows()), rules.cols()}, 0));
  const auto left = [](std::vector<BestThree> items) {
    std::erase_if(items, [](const BestThree& item) { return item.size() < 3; });
    return items;
  };
  const Exclusiveness exclusive = exclusiveness_of(left(leaders.of_rows), left(leaders.of_columns), rules.pairing());
  for (int i = 0; exclusive.evidence > kBeyondChance && i < rules.rows(); ++i) {
    const BestThree& row = leaders.of_rows[i];
    if (row.size() == 0 || leaders.of_columns[row.item(0)].item(0) != i) continue;
    if (row.score(0) >= exclusive.bar) chances[{i, row.item(0)}] = 1;
  }
}

Table odds_held_to(const Table& vouched, const Model& model, const Rules& rules, double overlap) {
  Table out = model.odds();
  if (vouched.empty()) return out;
  auto odds = out.values.array();
  odds += static_cast<float>(kPairsWorthVouching / (kPairsWorthVouching + overlap)) *
          (vouched.values.array() - odds).max(0);
  if (!model.learns() && rules.pairing() == Pairing::kOneToOne)
    odds -= ((kHardlyAlike - vouched.values.array()) * kHandicapSlope).max(0).min(1);
  return out;
}

}  // namespace cks
