#include "model/verdict.h"

#include <cmath>

#include "assignment/hungarian.h"
#include "linalg/arrange.h"
#include "matching/leaders.h"
#include "model/exclusive.h"
#include "assignment/sparse_assignment.h"

namespace cks {
namespace {

#define kFolds static_cast<int>(tune("folds", 4))
/// A search among all the matches of a handful of items finds one that passes any test. This much more evidence is
/// asked of a model that learns.
#define kSearchAllowance tune("allow", 8)
/// No more folds are tried once this share of the likely pairs has come back, with this many times the evidence needed.
#define kNearlyAllReturn tune("nearly", 0.97)
constexpr double kOverwhelming = 2;
/// A fold of a large set needs no more rows than this.
constexpr float kCertain = 1e6F;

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
  for (double share = 0.5; share * rows > 0.25; share /= 3) {
    double evidence = (rows - static_cast<double>(factors.size())) * std::log1p(-share);
    for (const double factor : factors) evidence += std::log1p(share * (factor - 1));
    best = std::max(best, evidence);
  }
  return best;
}

class Trial {
 public:
  Trial(const Refined& refined, const Decoder& decoder)
      : model_(refined.model),
        found_(refined.matching),
        decoder_(decoder),
        rules_(decoder.rules()),
        partners_(found_.partners),
        strayed_(rules_.rows(), false),
        rows_(rules_.rows()),
        cols_(rules_.cols()) {
    for (const auto& [row, col] : rules_.constraints().known) {
      rows_[row].offer(kCertain, col);
      cols_[col].offer(kCertain, row);
      tested_.push_back(row);
    }
  }

  /// Takes the rows out and places them afresh. Later folds learn from where they went.
  void place(const Indices& fold, bool first_pass) {
    std::vector<bool> out(rules_.rows(), false);
    for (const int i : fold) out[i] = true;
    const Table odds = odds_without(fold, out);

    Indices owners(rules_.cols(), kNone);
    for (const Pair pair : found_.teachers()) {
      if (!out[pair.row]) owners[pair.col] = pair.row;
    }
    const bool taken_for_good = rules_.pairing() != Pairing::kRowsShareColumns;
    for (const int i : fold) {
      Largest<1> best;
      odds.for_each(i, [&](int j, float log_odds) {
        if (first_pass) rows_[i].offer(log_odds, j);
        if (first_pass) cols_[j].offer(log_odds, i);
        if (rules_.allows({i, j}) && !(taken_for_good && owners[j] != kNone)) best.offer(log_odds, j);
      });
      const bool back = best.size() > 0 && best.item(0) == found_.partners[i];
      if (first_pass) strayed_[i] = !back;
      const float chance = found_.chances.at({i, found_.partners[i]}, 0);
      likely_ += chance;
      returned_ += back ? chance : 0;
    }
    std::vector<bool> taken(rules_.cols(), false);
    const float floor = odds.values.minCoeff() - 1;
    for (const bool turn : {false, true}) {
      const auto plays = [&](int i) { return turn == (out[i] || found_.chances.at({i, found_.partners[i]}, 0) < tune("plays", 0.0)); };
      const Table open = tabulate(odds.pairs, [&](int i, int j) { return plays(i) && !taken[j] && rules_.allows({i, j}) ? odds.at({i, j}, 0) : floor - 1; });
      const Indices chosen = best_listed_partners(open.pairs.lists(), open.entries(), rules_.cols(), floor, 20);
      for (int i = 0; i < rules_.rows(); ++i) {
        if (plays(i)) partners_[i] = chosen[i];
        if (chosen[i] != kNone) taken[chosen[i]] = true;
      }
    }
    double same = 0, all = 0;
    for (const int i : fold) same += partners_[i] == found_.partners[i];
    for (int i = 0; i < rules_.rows(); ++i) all += partners_[i] == found_.partners[i];
    if (tune("log", 0) || tune("vlog", 0)) printf(" [%.2f %.2f %.2f]", returned_share(), same / fold.size(), all / rules_.rows());
    if (!first_pass) return;
    append(tested_, fold);
  }

  [[nodiscard]] bool strayed(int row) const { return strayed_[row]; }
  [[nodiscard]] double returned_share() const { return likely_ > 0 ? returned_ / likely_ : 0; }

  [[nodiscard]] double evidence() const {
    std::vector<BestThree> rows;
    for (const int i : tested_) rows.push_back(rows_[i]);
    return exclusiveness_of(rows, cols_, rules_.pairing()).evidence;
  }

 private:
  [[nodiscard]] Table odds_without(const Indices& fold, const std::vector<bool>& out) const {
    Matching rest{.partners = Indices(rules_.rows(), kNone)};
    std::vector<bool> taken(rules_.cols(), false);
    const auto keep = [&](int i) {
      const int j = partners_[i];
      if (out[i] || j == kNone || taken[j]) return false;
      taken[j] = true;
      rest.partners[i] = j;
      return true;
    };
    for (std::size_t rank = 0; rank < found_.leading.size(); ++rank) {
      const int i = found_.leading[rank].row;
      if (keep(i)) rest.leading.push_back({i, partners_[i]});
      if (rank < found_.teacher_count) rest.teacher_count = rest.leading.size();
    }
    for (int i = 0; i < rules_.rows(); ++i) keep(i);

    Table chances = carried_over(found_.chances, model_.pairs(), 0);
    Pairs kept = model_.pairs().all();
    for (const int i : fold) std::ranges::fill(chances.row(i), NAN);
    return model_.held_out_odds(rest, chances, {fold, {}}, std::move(kept), decoder_);
  }

  const Model& model_;
  const Matching& found_;
  const Decoder& decoder_;
  const Rules& rules_;
  Indices partners_;
  std::vector<bool> strayed_;
  Indices tested_;
  /// The best of the odds that were worked out with the pair's row held out.
  std::vector<BestThree> rows_;
  std::vector<BestThree> cols_;
  double likely_ = 0;
  double returned_ = 0;
};

}  // namespace

Verdict judge(const Refined& refined, const Decoder& decoder) {
  const Rules& rules = decoder.rules();
  const double needed = kBeyondChance + (refined.model.learns() ? kSearchAllowance : 0);
  Indices open = all_indices(rules.rows());
  std::erase_if(open, [&](int i) { return rules.is_known(i); });

  Trial trial(refined, decoder);
  for (int step = 0; step < kFolds * tune("passes", 1); ++step) {
    Indices fold;
    for (std::size_t k = step % kFolds; k < open.size(); k += kFolds) fold.push_back(open[k]);
    if (fold.empty()) break;
    trial.place(fold, step < kFolds);
    if (trial.returned_share() >= kNearlyAllReturn && trial.evidence() > kOverwhelming * needed) break;
  }
  const double vouched = vouched_evidence(refined.model.vouched_odds());
  if (tune("log", 0) || tune("vlog", 0)) printf(" ev %.1f vouched %.1f claim %.0f right %d\n", trial.evidence(), vouched, total_of(refined.matching.chances), count_right(refined.matching.partners));
  Verdict verdict{std::max(trial.evidence() - needed, vouched - kBeyondChance)};
  for (int i = 0; i < rules.rows(); ++i) verdict.strayed.push_back(trial.strayed(i));
  return verdict;
}

}  // namespace cks
