#include "model/refine.h"

#include <cmath>

#include "linalg/arrange.h"
#include "matching/leaders.h"
#include "model/gaps.h"

namespace cks {
namespace {

/// Candidates kept from the last round, for each item.
constexpr int kKeptWidth = 6;
/// A teacher is offered new candidates once in this many rounds, and any other item in every round.
constexpr int kRoundsBetweenReviews = 4;
/// Of the leading pairs: the least that teach, however few seem right.
constexpr double kLeastTeachingShare = 0.3;
/// A match has settled when no more than this share of its teachers are new.
constexpr double kSettledTeachers = 0.004;
/// Orphans keep changing partners. So it also ends after two rounds in which it neither grew nor steadied.
constexpr int kPatienceRounds = 2;
constexpr double kLeastGrowth = 1.02;
constexpr double kLeastSteadying = 0.7;
/// A fit ends when no more than this share of the chances moves. Left to creep on, it takes in strangers who share
/// something rare, since a score's rarity already tells in part that its items are free.
constexpr double kSettledChances = 0.02;
constexpr int kStepsInRound = 5;
constexpr int kStepsInOnlyRound = 20;
/// In e-folds: how far short of even its own odds may fall, for a pair to stand on them.
constexpr float kOwnOddsSlack = 2;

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

/// As many of the leading pairs teach as are likely to be right, and fewer while they are still changing.
void choose_teachers(Matching& matching, const Rules& rules, double changed) {
  if (matching.teacher_count == matching.leading.size()) return;
  const auto known = static_cast<double>(rules.constraints().known.size());
  const double leading = static_cast<double>(matching.leading.size()) - known;
  const double right = std::max(total_of(matching.chances) - known, kLeastTeachingShare * leading);
  matching.teacher_count =
      std::lround(known + std::min(std::lerp(0.5, 1.0, std::pow(1 - changed, 2)) * leading, right));
}

/// Tells when more rounds would bring nothing.
class Settling {
 public:
  bool after(double changed, double overlap) {
    const bool gained = overlap > kLeastGrowth * most_overlap_ || changed < kLeastSteadying * least_changed_;
    idle_rounds_ = gained ? 0 : idle_rounds_ + 1;
    const bool grew = most_overlap_ > 0 && overlap > kLeastGrowth * most_overlap_;
    most_overlap_ = std::max(most_overlap_, overlap);
    least_changed_ = std::min(least_changed_, changed);
    return (changed <= kSettledTeachers && !grew) || idle_rounds_ >= kPatienceRounds;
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
      overlap += presumption == Presumption::kMostHavePartners
                     ? chance
                     : std::min(chance, chance_of(odds.at({i, j}, 0) + kOwnOddsSlack));
    });
  }
  return overlap;
}

/// Each fit spreads a little of the partners' chances over strangers, where it piles up if both items are scarce.
Table without_faint_chances(Table chances) {
  constexpr float kFaint = 0.15F;
  chances.values.array() *= (chances.values.array() / kFaint).min(1);
  return chances;
}

/// Fits the odds to the chances and the chances to the odds, in turn. Returns whether they stopped moving.
bool fit_chances(Model& model, Matching& matching, const Decoder& decoder, Presumption presumption, int most_steps) {
  const Table vouched = model.vouched_odds();
  // While a learned match is still forming, faint chances are most of what it has.
  const bool forming = model.learns() && presumption == Presumption::kMostHavePartners;
  const bool one_to_one = decoder.rules().pairing() == Pairing::kOneToOne;
  for (int step = 0; step < most_steps; ++step) {
    model.fit(one_to_one && !forming ? without_faint_chances(matching.chances) : matching.chances);
    Table before = std::move(matching.chances);
    before.values = before.values.array().isNaN().select(0, before.values);
    matching.odds = odds_held_to(vouched, model, decoder.rules(), total_of(before));
    if (one_to_one) lower_beyond_gaps(matching.odds, before);
    matching.chances = decoder.chances(matching.odds, overlap_of(before, matching.odds, presumption));
    const double moved = (matching.chances.values - before.values).cwiseAbs().cast<double>().sum();
    // With every row placed and no pair likely, the score is a faint one, which further fits would only blur.
    const bool complete = total_of(before) >= (1 - kSettledChances) * static_cast<double>(decoder.rules().rows());
    if (complete && !model.learns() && !(matching.chances.values.array() > 0.5F).any()) return true;
    if (moved <= kSettledChances * total_of(before)) return true;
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
  Indices partners = rules.best_partners(odds, Rules::kBriefReach);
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
    fit_chances(model, matching, decoder, presumption, model.learns() ? kStepsInRound : kStepsInOnlyRound);

    const Indices before = std::move(matching.partners);
    matching = matching_of(std::move(matching.odds), std::move(matching.chances), rules);
    choose_teachers(matching, rules, share_changed(matching.leading, before));
    settled = !model.learns() || settling.after(share_changed(matching.teachers(), before), total_of(matching.chances));
    progress.report(1 - std::pow(0.8, rounds + 1));
  }
  return out;
}

}  // namespace cks
