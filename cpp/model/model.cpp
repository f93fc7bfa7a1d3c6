#include "model/model.h"

#include "matching/leaders.h"

namespace cks {
namespace {

/// Up to this many pairs, all are scored.
constexpr double kFewPairs = 1e4;
constexpr float kCrowdingPrior = 0.3F;

/// Stands in where the sets have nothing to go on.
class NoEvidence : public Comparison {
 public:
  [[nodiscard]] Label label() const override { return {}; }
  Scores score(const Shortlist& pairs) override { return {zeros_on(pairs)}; }
};

/// Minus the mean of the third to seventh best scores of both items. A likeness says less among many look-alikes.
/// The second best is left out, since it may be the partner, and would then give its rivals away.
Table crowding_of(const Table& scores) {
  constexpr int kLeaders = 2;
  const Leaders<7> leaders(scores);
  const float floor = scores.empty() ? 0 : scores.values.minCoeff();
  const auto crowds = [&](const std::vector<Largest<7>>& items) {
    Vector means = Vector::Constant(std::ssize(items), floor);
    for (Index item = 0; item < means.size(); ++item) {
      const int size = items[item].size();
      for (int rank = kLeaders; rank < size; ++rank)
        means[item] += (items[item].score(rank) - floor) / static_cast<float>(size - kLeaders);
    }
    return means;
  };
  const Vector rows = crowds(leaders.of_rows);
  const Vector cols = crowds(leaders.of_columns);
  return tabulate(scores.pairs, [&](int i, int j) { return -rows[i] - cols[j]; });
}

}  // namespace

Model::Model(Comparisons comparisons) : comparisons_(std::move(comparisons)) {
  if (comparisons_.empty()) comparisons_.push_back(std::make_shared<NoEvidence>());
  std::vector<float> priors;
  for (const auto& comparison : comparisons_) {
    append(priors, comparison->priors());
    first_scores_.push_back(static_cast<int>(priors.size()));
  }
  priors.push_back(kCrowdingPrior);
  odds_ = Odds(std::move(priors));
}

Scores Model::scores_on(const Shortlist& pairs) const {
  // A comparison that does not learn is asked only about the pairs that are new.
  Indices earlier;
  Lists fresh;
  for (int i = 0; !scores_.empty() && i < pairs.rows(); ++i) {
    for (const int j : pairs[i]) {
      if (earlier.emplace_back(this->pairs().find({i, j})) == kNone) fresh.values.push_back(j);
    }
    fresh.close();
  }
  const Shortlist fresh_pairs(std::move(fresh), pairs.cols());
  Scores out;
  for (const auto& comparison : comparisons_) {
    const bool whole = scores_.empty() || comparison->learns();
    for (Table& table : comparison->score(whole ? pairs : fresh_pairs)) {
      if (!whole) {
        const Table added = std::exchange(table, Table(pairs));
        const float* next = added.values.data();
        const float* old = scores_[out.size()].values.data();
        std::ranges::transform(earlier, table.values.data(), [&](int at) { return at == kNone ? *next++ : old[at]; });
      }
      out.push_back(std::move(table));
    }
  }
  return out;
}

Scores Model::scores_after(const Matching& matching, const Wanted& wanted, Pairs kept, const Decoder& decoder) const {
  const Rules& rules = decoder.rules();
  for (const auto& comparison : comparisons_) {
    comparison->learn(matching);
    if (rules.pair_count() > kFewPairs && (scores_.empty() || comparison->learns()))
      append(kept, comparison->propose(wanted));
  }
  if (rules.pair_count() <= kFewPairs) kept = Shortlist(rules.rows(), rules.cols()).all();
  return scores_on(decoder.shortlist(std::move(kept)));
}

void Model::rescore(const Matching& matching, const Wanted& wanted, Pairs kept, const Decoder& decoder) {
  scores_ = scores_after(matching, wanted, std::move(kept), decoder);
  odds_.rescale(scores_);
  scores_.push_back(decoder.has_rivals() ? crowding_of(odds_.unfitted(scores_)) : zeros_on(pairs()));
  odds_.rescale(scores_);
}

Table Model::unfitted_odds() const { return odds_.unfitted(Scores(scores_.begin(), scores_.end() - 1)); }

Table Model::vouched_odds() const {
  Table best;
  for (std::size_t k = 0; k < comparisons_.size(); ++k) {
    if (!comparisons_[k]->vouches()) continue;
    if (best.empty()) best = tabulate(pairs(), [](int, int) { return -1e3F; });
    const auto scores = scores_[first_scores_[k]].values.array();
    best.values = (scores > best.values.array()).select(scores, best.values);
  }
  return best;
}

Vector Model::terms(Index entry) const {
  Vector out = Vector::Zero(std::ssize(comparisons_));
  for (Index k = 0; k < out.size(); ++k) {
    for (int which = first_scores_[k]; which < first_scores_[k + 1]; ++which)
      out[k] += odds_.term(which, scores_[which].entries()[entry]);
  }
  return out;
}

}  // namespace cks
