#include "matching/partners.h"

#include <cmath>

#include "assignment/hungarian.h"
#include "matching/leaders.h"

namespace cks {
namespace {

constexpr int kBeliefSweeps = 10;
/// Keeps sums of odds within double precision's reach.
constexpr float kMostLogOdds = 70;

/// A rival is a twin if it is this far from the third candidate towards the first. Only this share of a lead over it
/// counts.
constexpr float kTwinReach = 0.45F;
constexpr float kTwinLeadShare = 0.15F;

/// How much likelier any pair is, given that both its items are still free.
float log_scarcity(double overlap, const Rules& rules) {
  const auto single = [&](Index items) { return std::log1p(-std::min(overlap, 1.0 * items) / (items + 1.0)); };
  const double rows = rules.pairing() == Pairing::kColumnsShareRows ? 0 : single(rules.rows());
  const double cols = rules.pairing() == Pairing::kRowsShareColumns ? 0 : single(rules.cols());
  return static_cast<float>(-rows - cols);
}

/// Replaces each pair's odds by its chance. A row bids for a column by how much it prefers that to its other options.
void propagate_beliefs(Table& table, Pairing pairing) {
  const std::span<float> odds = table.entries();
  const Indices& columns = table.pairs.lists().values;
  const Indices& offsets = table.pairs.lists().offsets;
  std::vector<double> bids(odds.size(), 0);
  std::vector<double> demand(table.pairs.cols(), 0);
  const auto free = [&](Index entry) { return 1 / std::max(1 + (demand[columns[entry]] - bids[entry]), 1.0); };
  const int sweeps = pairing == Pairing::kOneToOne ? kBeliefSweeps : 1;
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for_each_row(table.pairs.rows(), 8 * (1 + std::ssize(odds) / table.pairs.rows()), [&](Index i) {
      double total = 0;
      for (int entry = offsets[i]; entry < offsets[i + 1]; ++entry) total += bids[entry] = odds[entry] * free(entry);
      for (int entry = offsets[i]; entry < offsets[i + 1]; ++entry)
        bids[entry] = odds[entry] / (pairing == Pairing::kColumnsShareRows ? 1 : 1 + (total - bids[entry]));
    });
    std::ranges::fill(demand, 0);
    for (std::size_t entry = 0; pairing != Pairing::kRowsShareColumns && entry < bids.size(); ++entry)
      demand[columns[entry]] += bids[entry];
  }
  for (Index entry = 0; entry < std::ssize(odds); ++entry)
    odds[entry] = static_cast<float>(1 - 1 / (1 + bids[entry] * free(entry)));
}

/// For each row, the column that is more likely its partner than not, or kNone.
Indices favourites_in(const Table& chances) {
  Indices favourites(chances.pairs.rows(), kNone);
  std::vector<bool> taken(chances.pairs.cols(), false);
  for (int i = 0; i < chances.pairs.rows(); ++i) {
    chances.for_each(i, [&](int j, float chance) {
      if (chance <= 0.5F || favourites[i] != kNone || taken[j]) return;
      favourites[i] = j;
      taken[j] = true;
    });
  }
  return favourites;
}

/// Belief propagation takes the slightly better of two pairs of twins for certain. This shares a pair's chance with
/// the exchanges that it could make, as their odds say.
void allow_for_exchanges(Table& chances, const Table& odds, float twin_lead_share) {
  const Indices favourites = favourites_in(chances);
  const Indices owners = invert(favourites, chances.pairs.cols());
  for_each_row(chances.pairs.rows(), 16 * (1 + odds.pairs.size() / odds.pairs.rows()), [&](Index row) {
    const Pair own{static_cast<int>(row), favourites[row]};
    if (own.col == kNone) return;
    Largest<3> best;
    odds.for_each(row, [&](int j, float log_odds) { best.offer(log_odds, j); });
    const float twin = best.size() < 3 ? kMostLogOdds : std::lerp(best.score(2), best.score(0), kTwinReach);
    const auto exchange = [&](int j, float log_odds) {
      const int other = owners[j];
      if (other == kNone && log_odds >= twin && twin_lead_share < 1)
        return std::exp(std::min(log_odds - odds.at(own, 0), 0.0F) * twin_lead_share);
      const Index back = other == kNone || j == own.col ? kNone : odds.pairs.find({other, own.col});
      if (back == kNone) return 0.0F;
      const float lead = std::max(odds.at(own, 0) + odds.at({other, j}, 0) - log_odds - odds.entries()[back], 0.0F);
      return std::exp(std::min(log_odds, odds.entries()[back]) < twin ? -lead : -lead * twin_lead_share);
    };
    float rivals = 0;
    odds.for_each(row, [&](int j, float log_odds) { rivals += exchange(j, log_odds); });
    const float before = chances.at(own, 0);
    const float freed = before - 1 / (1 + rivals);
    if (freed <= 0) return;
    float* chance = chances.row(row).data();
    odds.for_each(row, [&](int j, float log_odds) {
      *chance++ += j == own.col ? -freed : freed * exchange(j, log_odds) / rivals;
    });
  });
}

}  // namespace

void share_among_twins(Table& chances, const Table& odds) { allow_for_exchanges(chances, odds, kTwinLeadShare); }

Shortlist PartnerDecoder::shortlist(Pairs proposed) const {
  append(proposed, always_);
  std::erase_if(proposed, [&](Pair pair) { return rules_.forbids(pair); });
  append(proposed, rules_.known());
  return {group_by_row(proposed, rules_.rows()), rules_.cols()};
}

Table PartnerDecoder::chances(const Table& odds, double overlap) const {
  const float scarcity = log_scarcity(overlap, rules_);
  Table open = odds;
  Table out(odds.pairs);
  for_each_row(rules_.rows(), 16 * (1 + odds.pairs.size() / rules_.rows()), [&](Index i) {
    for (std::size_t k = 0; k < odds.pairs[i].size(); ++k) {
      float& log_odds = open.row(i)[k];
      if (rules_.has_known() && !rules_.allows({static_cast<int>(i), odds.pairs[i][k]})) log_odds = -1e4F;
      out.row(i)[k] = std::exp(std::min(log_odds + scarcity, kMostLogOdds));
    }
  });
  propagate_beliefs(out, rules_.pairing());
  if (rules_.pairing() == Pairing::kOneToOne) allow_for_exchanges(out, open, 1);
  for (const Pair pair : rules_.known()) out[pair] = 1;
  return out;
}

}  // namespace cks
