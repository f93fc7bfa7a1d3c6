#include "model/verdict.h"

#include <cmath>

#include "assignment/hungarian.h"
#include "linalg/arrange.h"
#include "matching/leaders.h"
#include "model/exclusive.h"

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
        rows_(rules_.rows()),
        cols_(rules_.cols()) {
    for (const auto& [row, col] : rules_.constraints().known) {
      rows_[row].offer(kCertain, col);
      cols_[col].offer(kCertain, row);
      tested_.push_back(row);
    }
  }

  /// Takes the rows out and places them afresh. Later folds learn from where they went.
  void place(const Indices& fold) {
    std::vector<bool> out(rules_.rows(), false);
    for (const int i : fold) out[i] = true;
    const Table odds = odds_without(fold, out);

    Indices owners(rules_.cols(), kNone);
    for (const Pair pair : found_.teachers()) {
      if (!out[pair.row] && partners_[pair.row] != kNone) owners[partners_[pair.row]] = pair.row;
    }
    const bool taken_for_good = rules_.pairing() != Pairing::kRowsShareColumns;
    for (const int i : fold) {
      Largest<1> best;
      odds.for_each(i, [&](int j, float log_odds) {
        rows_[i].offer(log_odds, j);
        cols_[j].offer(log_odds, i);
        if (rules_.allows({i, j}) && !(taken_for_good && owners[j] != kNone)) best.offer(log_odds, j);
      });
      partners_[i] = best.size() > 0 ? best.item(0) : kNone;
      const float chance = found_.chances.at({i, found_.partners[i]}, 0);
      likely_ += chance;
      returned_ += strayed(i) ? 0 : chance;
    }
    append(tested_, fold);
  }

  [[nodiscard]] bool strayed(int row) const { return partners_[row] != found_.partners[row]; }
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
    Pairs kept;
    for (const int i : fold) {
      std::ranges::fill(chances.row(i), NAN);
      for (const int j : model_.pairs()[i]) kept.push_back({i, j});
    }
    return model_.held_out_odds(rest, chances, {fold, {}}, std::move(kept), decoder_);
  }

  const Model& model_;
  const Matching& found_;
  const Decoder& decoder_;
  const Rules& rules_;
  Indices partners_;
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
  for (int first = 0; first < kFolds; ++first) {
    Indices fold;
    for (std::size_t k = first; k < open.size(); k += kFolds) fold.push_back(open[k]);
    if (fold.empty()) break;
    trial.place(fold);
    if (tune("log", 0)) printf("  fold %d returned %.3f evidence %.1f\n", first, trial.returned_share(), trial.evidence());
    if (trial.returned_share() >= kNearlyAllReturn && trial.evidence() > kOverwhelming * needed) break;
  }
  const double vouched = vouched_evidence(refined.model.vouched_odds());
  if (tune("log", 0)) printf(" vouched %.1f\n", vouched);
  Verdict verdict{std::max(trial.evidence() - needed, vouched - kBeyondChance)};
  for (int i = 0; i < rules.rows(); ++i) verdict.strayed.push_back(trial.strayed(i));
  return verdict;
}

}  // namespace cks
