#include "model/verdict.h"

#include <cmath>

#include "assignment/hungarian.h"
#include "assignment/sparse_assignment.h"
#include "linalg/arrange.h"
#include "matching/leaders.h"
#include "model/exclusive.h"

namespace cks {
namespace {

constexpr std::size_t kTrialFolds = 4;
/// What unrelated sets stay below, although the search offers the best of many attempts.
constexpr double kTrialBar = 10;
/// With this many times the evidence that is needed, the other folds are spared.
constexpr double kOverwhelming = 3;
/// A chance match fades when the rest is matched again. One to which this share comes back at once has no need to.
constexpr double kNearlyAllReturn = 0.8;
/// Between unrelated sets of one size and shape, up to this share of the rows comes back.
constexpr double kChanceReturns = 0.39;
/// That share is not exact, so more rows than this add no evidence.
constexpr double kMostRowsCounted = 1000;
/// In e-folds: the evidence that fewer come back than by chance, at which a trial is given up.
constexpr double kHopeless = 3;
/// Of the vouched pairs that are hidden, a meaningless comparison finds up to this share again, being fitted near them.
constexpr double kChanceFinds = 0.25;
constexpr double kFindingBar = 4;
constexpr Index kMostRowsToFind = 50;
constexpr float kTieNoise = 1e-5F;
/// A match in which no pair has this chance points to none in particular, and needs much more evidence.
constexpr float kTellingChance = 0.6F;
constexpr int kTrialReach = 50;
constexpr float kCertain = 1e6F;

/// Among all the matches of a few items, a search finds one that passes by chance. So more is asked of what is learned.
double bar_for(const Model& model) {
  constexpr double kFew = 14;
  constexpr double kEnough = 40;
  constexpr double kMoreOfFew = 11;
  const double fewness = std::clamp((kEnough - static_cast<double>(model.pairs().rows())) / (kEnough - kFew), 0.0, 1.0);
  return kTrialBar + (model.learns() ? kMoreOfFew * fewness : 0);
}

/// k partners among n rows give about k² / 2n, and never eight times that. More comes from ties among strangers.
double most_evidence_from(const Matching& matching) {
  return 4 * std::pow(total_of(matching.chances), 2) / static_cast<double>(matching.partners.size());
}

/// The log Bayes factor for some share of the rows having a partner, from odds that nothing was fitted to.
double vouched_evidence(const Table& odds) {
  if (odds.empty()) return 0;
  std::vector<double> factors;
  for (const int i : all_indices(odds.pairs.rows())) {
    double factor = 0;
    for (const float log_odds : odds.row(i)) factor += log_odds > -10 ? std::exp(log_odds) : 0;
    if (factor > 0) factors.push_back(factor);
  }
  const auto rows = static_cast<double>(odds.pairs.rows());
  double best = -std::numeric_limits<double>::infinity();
  for (int thirds = 0; std::pow(3, thirds) < 2 * rows; ++thirds) {
    const double share = 0.5 / std::pow(3, thirds);
    double evidence = (rows - static_cast<double>(factors.size())) * std::log1p(-share);
    for (const double factor : factors) evidence += std::log1p(share * (factor - 1));
    best = std::max(best, evidence);
  }
  return best;
}

/// In e-folds: how far a count of successes exceeds what the rate would give.
double excess_of(double successes, double trials, double rate) {
  const double share = successes / trials;
  if (!(share > rate)) return 0;
  const double of_failures = share < 1 ? (1 - share) * std::log((1 - share) / (1 - rate)) : 0;
  return std::min(trials, kMostRowsCounted) * (share * std::log(share / rate) + of_failures);
}

/// The part of a table that `keeps(pair)`, and the best partners in it. A row may be left without.
template <typename Keeps>
std::pair<Table, Indices> assigned_among(const Table& odds, const Keeps& keeps) {
  Pairs pairs = odds.pairs.all();
  std::erase_if(pairs, [&](Pair pair) { return !keeps(pair); });
  Table part = carried_over(odds, {group_by_row(pairs, odds.pairs.rows()), odds.pairs.cols()}, 0);
  // Ties must not fall as they did before.
  part = tabulate(part.pairs, [&](int i, int j) {
    return odds.at({i, j}, 0) + kTieNoise * static_cast<float>(scramble(scramble(i) + j) % 1024);
  });
  Indices partners = best_listed_partners(part.pairs.lists(), part.entries(), odds.pairs.cols(),
                                          odds.values.minCoeff() - 1, kTrialReach);
  return {std::move(part), std::move(partners)};
}

/// One fold's rows, held out of a match.
class Fold {
 public:
  Fold(const Refined& refined, const Decoder& decoder, Indices own)
      : rows(std::move(own)),
        refined_(refined),
        decoder_(decoder),
        rules_(decoder.rules()),
        held_(rules_.rows(), false),
        rest_{.partners = refined.matching.partners} {
    for (const int i : rows) {
      held_[i] = !rules_.is_known(i);
      if (held_[i]) rest_.partners[i] = kNone;
    }
    rest_.leading = refined.matching.leading;
    std::erase_if(rest_.leading, [&](Pair pair) { return holds(pair.row); });
    teachers_ = rest_.teacher_count =
        std::ranges::count_if(refined.matching.teachers(), [&](Pair pair) { return !holds(pair.row); });
  }

  /// Learns from the rest and matches it again, with first choice. The fold then takes what is left.
  void place() {
    odds = refined_.model.odds_after(rest_, {rows, {}}, decoder_);
    auto [scores, partners] = assigned_among(odds, [&](Pair pair) { return !holds(pair.row) && rules_.allows(pair); });
    const Indices owners = invert(partners, rules_.cols());
    const Indices placed =
        assigned_among(odds, [&](Pair pair) { return holds(pair.row) && owners[pair.col] == kNone; }).second;
    returned = static_cast<double>(
        std::ranges::count_if(rows, [&](int i) { return !holds(i) || placed[i] == refined_.matching.partners[i]; }));
    rest_ = matching_of(std::move(scores), std::move(partners), rules_);
    rest_.teacher_count = std::min(teachers_, rest_.leading.size());
  }

  [[nodiscard]] const Matching& rest() const { return rest_; }

  /// A known pair is never taken out, and passes.
  [[nodiscard]] bool holds(int row) const { return held_[row]; }

  Indices rows;
  Table odds;
  double returned = 0;

 private:
  const Refined& refined_;
  const Decoder& decoder_;
  const Rules& rules_;
  std::vector<bool> held_;
  Matching rest_;
  std::size_t teachers_ = 0;
};

/// The evidence of the folds so far: that their rows come back, and that they have one good candidate and not two.
class Trial {
 public:
  Trial(const Rules& rules, Index to_test)
      : rules_(&rules), to_test_(static_cast<double>(to_test)), cols_(rules.cols()) {}

  [[nodiscard]] Trial with(const Fold& fold, const Indices& partners) const {
    Trial out = *this;
    out.returned_ += fold.returned;
    for (const int i : fold.rows) {
      BestThree& row = out.rows_.emplace_back();
      fold.odds.for_each(i, [&](int j, float log_odds) {
        if (!fold.holds(i) && j == partners[i]) log_odds = kCertain;
        row.offer(log_odds, j);
        out.cols_[j].offer(log_odds, i);
      });
    }
    return out;
  }

  [[nodiscard]] double returned_share() const { return returned_ / tested(); }

  [[nodiscard]] double evidence() const {
    // With columns to spare, a row hardly has to compete for its own.
    const double crowding = std::pow(to_test_ / (to_test_ + static_cast<double>(rules_->cols() - rules_->rows())), 3);
    const double steadiness = excess_of(returned_, tested(), std::lerp(1.0, kChanceReturns, crowding));
    // Scores that are mostly ties can look exclusive, but then next to nothing comes back.
    return steadiness +
           (returned_share() < kChanceReturns / 2 ? 0 : exclusiveness_of(rows_, cols_, rules_->pairing()).evidence);
  }

  /// Whether the folds that are left could hardly change the verdict.
  [[nodiscard]] bool decided() const {
    const double foreseen = evidence() * to_test_ / tested();
    const bool hopeless =
        foreseen < 2 * kTrialBar && excess_of(tested() - returned_, tested(), 1 - kChanceReturns) > kHopeless;
    return hopeless || evidence() > kOverwhelming * kTrialBar;
  }

 private:
  [[nodiscard]] double tested() const { return static_cast<double>(rows_.size()); }

  const Rules* rules_;
  double to_test_;
  std::vector<BestThree> rows_;
  std::vector<BestThree> cols_;
  double returned_ = 0;
};

double held_out_evidence(const Refined& refined, const Decoder& decoder, const Indices& rows) {
  if (rows.empty() || refined.matching.odds.empty()) return 0;
  Trial trial(decoder.rules(), std::ssize(rows));
  for (std::size_t first = 0; first < std::min(kTrialFolds, rows.size()); ++first) {
    Indices own;
    for (std::size_t k = first; k < rows.size(); k += kTrialFolds) own.push_back(rows[k]);
    Fold fold(refined, decoder, std::move(own));
    fold.place();
    Trial next = trial.with(fold, refined.matching.partners);
    const bool plainly_real = next.returned_share() > kNearlyAllReturn && next.evidence() > bar_for(refined.model);
    if (refined.model.learns() && !plainly_real) {
      fold.place();
      next = trial.with(fold, refined.matching.partners);
    }
    trial = std::move(next);
    if (trial.decided()) break;
  }
  // Of matches that all fall short, the steadiest holds the most of the truth.
  return trial.evidence() -
         (trial.evidence() < kTrialBar ? kTrialBar * std::max(kChanceReturns - trial.returned_share(), 0.0) : 0);
}

/// Whether the comparisons that learn can find the partners of some of these rows by themselves, from the other pairs.
bool finds_again(const Refined& refined, const Decoder& decoder, const Indices& rows) {
  Comparisons learning = refined.model.comparisons();
  std::erase_if(learning, [](const auto& comparison) { return !comparison->learns(); });
  Indices some;
  for (const int k : evenly_spaced(std::ssize(rows), std::min<Index>((std::ssize(rows) + 1) / 2, kMostRowsToFind)))
    some.push_back(rows[k]);
  Model alone(std::move(learning));
  alone.rescore(Fold(refined, decoder, some).rest(), {some, {}}, refined.model.pairs().all(), decoder);
  const Leaders<1> leaders(alone.unfitted_odds());
  const auto found = std::ranges::count_if(some, [&](int i) {
    return leaders.of_rows[i].size() > 0 && leaders.of_rows[i].item(0) == refined.matching.partners[i];
  });
  return excess_of(static_cast<double>(found), static_cast<double>(some.size()), kChanceFinds) > kFindingBar;
}

}  // namespace

Verdict judge(const Refined& refined, const Decoder& decoder) {
  const bool telling = (refined.matching.chances.values.array() > kTellingChance).any();
  const Table odds = refined.model.vouched_odds();
  const double vouched = telling ? vouched_evidence(odds) - kBeyondChance : 0;
  if (vouched > 0 && !refined.model.learns()) return {vouched};

  // Pairs that are vouched for say nothing about what was learned, so then the other rows stand trial alone.
  Indices rows = all_indices(decoder.rules().rows());
  if (vouched > 0) std::erase_if(rows, [&](int i) { return odds.at({i, refined.matching.partners[i]}, 0) > 0; });
  const double evidence = held_out_evidence(refined, decoder, rows);
  const double margin = std::min(evidence, most_evidence_from(refined.matching)) - bar_for(refined.model);
  if (vouched > 0 && margin > 0) return {vouched};
  if (vouched > 0 && finds_again(refined, decoder, complement(rows, decoder.rules().rows()))) return {vouched, true};
  return {telling || margin > kOverwhelming * kTrialBar / 2 ? margin : std::min(margin, 0.0), false, evidence};
}

}  // namespace cks
