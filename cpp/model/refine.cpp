#include "model/refine.h"

#include <cmath>

#include "linalg/arrange.h"
#include "matching/leaders.h"
#include "model/exclusive.h"

namespace cks {
namespace {

/// Candidates kept from the last round, for each item.
constexpr int kKeptWidth = 6;
/// A teacher is offered new candidates once in this many rounds, and any other item in every round.
constexpr int kRoundsBetweenReviews = 4;
/// Of the leading pairs: the least that teach, however few seem right.
constexpr double kLeastTeachingShare = 0.3;
/// Of the leading pairs. A fit that starts lower may never find the rest.
constexpr double kPresumedShare = 0.8;
/// Within a round, a rough assignment will do.
constexpr int kBriefReach = 20;
/// A match has settled when no more than this share of its teachers are new, or of its chances have moved.
#define kSettledShare tune("settle", 0.004)
/// Orphans keep changing partners. So it also ends after two rounds in which it neither grew nor steadied.
#define kPatienceRounds tune("patience", 2)
constexpr double kLeastGrowth = 1.02;

Wanted unsure_items(const Matching& matching, const Rules& rules, int round) {
  Pairs sure;
  if (round > 0) append(sure, matching.teachers());
  std::erase_if(sure, [&](Pair pair) { return (pair.row + round) % kRoundsBetweenReviews == 0; });
  const auto [rows, cols] = unzip(sure);
  return {complement(rows, rules.rows()), complement(cols, rules.cols())};
}

Pairs worth_keeping(const Matching& matching) {
  Pairs pairs = matching.odds.empty() ? Pairs() : highest_pairs(matching.odds, kKeptWidth);
  append(pairs, matching.leading);
  return pairs;
}

/// What the first fit takes for right: the pairs that are vouched for, the leading pairs above the bar at which they
/// are most exclusive, and those presumed. The other leading pairs sit out.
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
    const Matching leaders = matching_of(odds, rules.best_partners(odds, kBriefReach), rules);
    const double presumed = std::max(static_cast<double>(leaders.teacher_count), (bold ? kPresumedShare : 0) * static_cast<double>(leaders.leading.size()));
    for (std::size_t rank = 0; rank < leaders.leading.size(); ++rank) {
      const Index entry = odds.pairs.find(leaders.leading[rank]);
      float& chance = chances.entries()[entry];
      if ((clear && odds.entries()[entry] >= exclusive.bar) || (presumes && static_cast<double>(rank) < presumed)) chance = 1;
      if (chance < 0.5F) chance = NAN;
    }
  }
  if (tune("log", 0)) { int n = 0, r = 0, l = 0, o = 0, ro = 0; for (const Pair p : chances.pairs.all()) { l += is_right(p.row, p.col); if (std::isnan(chances.at(p, 0))) { ++o; ro += is_right(p.row, p.col); } if (chances.at(p, 0) > 0.5) { ++n; r += is_right(p.row, p.col); } } printf("   first %d/%d out %d/%d listed %d evidence %.1f\n", r, n, ro, o, l, exclusive.evidence); }
  for (const Pair pair : rules.known()) chances.entries()[odds.pairs.find(pair)] = 1;
  return chances;
}

/// The fit would never find partners that look unlike those it has, such as ones that only a learned comparison knows.
/// But they stand out among the items that are left, and are then taken for right.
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
  if (tune("log", 0)) printf("   left %.1f\n", exclusive.evidence);
  for (int i = 0; exclusive.evidence > kBeyondChance && i < rules.rows(); ++i) {
    const BestThree& row = leaders.of_rows[i];
    if (row.size() == 0 || leaders.of_columns[row.item(0)].item(0) != i) continue;
    if (row.score(0) >= exclusive.bar) chances.entries()[odds.pairs.find({i, row.item(0)})] = 1;
  }
}

/// As many of the leading pairs teach as are likely to be right, and fewer while they are still changing.
void choose_teachers(Matching& matching, const Rules& rules, double changed) {
  if (matching.teacher_count == matching.leading.size()) return;
  const auto known = static_cast<double>(rules.constraints().known.size());
  const double leading = static_cast<double>(matching.leading.size()) - known;
  const double right = std::max(tune("teach", 1) * total_of(matching.chances) - known, kLeastTeachingShare * leading);
  matching.teacher_count = std::lround(known + std::min(std::lerp(0.5, 1.0, std::pow(1 - changed, 2)) * leading, right));
}

/// Tells when more rounds would bring nothing.
class Settling {
 public:
  bool after(double changed, double overlap) {
    const bool gained = overlap > kLeastGrowth * most_overlap_ || changed < tune("steady", 0.7) * least_changed_;
    idle_rounds_ = gained ? 0 : idle_rounds_ + 1;
    const bool grew = most_overlap_ > 0 && overlap > kLeastGrowth * most_overlap_;
    most_overlap_ = std::max(most_overlap_, overlap);
    least_changed_ = std::min(least_changed_, changed);
    return (changed <= kSettledShare && !grew) || idle_rounds_ >= kPatienceRounds;
  }

 private:
  double most_overlap_ = 0;
  double least_changed_ = 2;
  int idle_rounds_ = 0;
};

/// If few have partners, only the pairs count that stand on their own odds.
double overlap_of(const Table& chances, const Table& odds, Presumption presumption) {
  double overlap = 0;
  for (int i = 0; i < chances.pairs.rows(); ++i) {
    chances.for_each(i, [&](int j, float chance) {
      if (!(chance > 0.01F)) return;
      overlap += presumption == Presumption::kMostHavePartners ? chance : std::min(chance, chance_of(odds.at({i, j}, 0) + tune("evid", 2)));
    });
  }
  return overlap;
}

/// Fits the odds to the chances and the chances to the odds, in turn. Returns whether they stopped moving.
bool fit_chances(Model& model, Matching& matching, const Decoder& decoder, Presumption presumption, int most_steps) {
  for (int step = 0; step < most_steps; ++step) {
    model.fit(matching.chances);
    Table before = std::move(matching.chances);
    before.values = before.values.array().isNaN().select(0, before.values);
    matching.odds = model.odds();
    matching.chances = decoder.chances(matching.odds, overlap_of(before, matching.odds, presumption));
    const double moved = (matching.chances.values - before.values).cwiseAbs().cast<double>().sum();
    if (tune("log", 0) > 1) { int n = 0, r = 0; for (const Pair p : matching.chances.pairs.all()) if (matching.chances.at(p, 0) > 0.5) { ++n; r += is_right(p.row, p.col); } printf("   step %d overlap %.1f moved %.1f right %d/%d\n", step, total_of(matching.chances), moved, r, n); }
    if (moved <= tune("moved", 0.025) * total_of(before)) return true;
  }
  return false;
}

}  // namespace

Matching matching_of(Table odds, Table chances, const Rules& rules) {
  if (rules.has_known()) {
    const Shortlist allowed = rules.shortlist(odds.pairs.all());
    odds = carried_over(odds, allowed, 0);
    chances = carried_over(chances, allowed, 0);
  }
  Indices partners = rules.best_partners(odds, kBriefReach);
  Matching matching = matching_of(std::move(odds), std::move(partners), rules);
  matching.chances = std::move(chances);
  return matching;
}

Refined refine(Matching start, Comparisons comparisons, const Decoder& decoder, Presumption presumption, int max_rounds,
               const Progress& progress) {
  const Rules& rules = decoder.rules();
  Refined out{Model(std::move(comparisons)), std::move(start)};
  auto& [model, matching, rounds, settled] = out;
  for (Settling settling; !settled && rounds < max_rounds; ++rounds) {
    model.rescore(matching, unsure_items(matching, rules, rounds), worth_keeping(matching), decoder);
    if (rounds == 0) {
      matching.chances = first_chances(model, decoder, presumption);
    } else {
      const Table odds = model.odds();
      matching.chances = decoder.chances(odds, overlap_of(matching.chances, matching.odds, presumption));
      add_exclusive_pairs(matching.chances, odds, rules);
    }
    fit_chances(model, matching, decoder, presumption, model.learns() ? tune("inner", 5) : tune("steps", 20));

    const Indices before = std::move(matching.partners);
    matching = matching_of(std::move(matching.odds), std::move(matching.chances), rules);
    choose_teachers(matching, rules, share_changed(matching.leading, before));
    settled = !model.learns() || settling.after(share_changed(matching.teachers(), before), total_of(matching.chances));
    if (tune("log", 0)) printf("  round %d pairs %d overlap %.1f leading %d teachers %d changed %.3f\n", rounds, (int)model.pairs().size(), total_of(matching.chances), (int)matching.leading.size(), (int)matching.teacher_count, share_changed(matching.teachers(), before));
    progress.report(1 - std::pow(0.8, rounds + 1));
  }
  return out;
}

}  // namespace cks
