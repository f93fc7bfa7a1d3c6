#include "refinement/weigh.h"

#include <algorithm>
#include <cmath>

#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/passes.h"
#include "plan/leaders.h"
#include "support/stages.h"

namespace cks {
namespace {

constexpr Index kMostExamples = 600;
constexpr int kRivalsOfExample = 10;
/// Examples are mostly easy to tell from their rivals, and the weights would grow without end.
constexpr float kWeightRidge = 4e-3F;
/// The priors count as this many examples, so that a handful of pairs cannot overturn them.
constexpr float kPriorExamples = 1.0F;
constexpr int kWeightSweeps = 8;
/// Scores that vary less than this are rounding.
constexpr double kLeastSpread = 1e-6;

Table weighted_sum(const std::vector<Table>& scores, const Sources& sources, const Shortlist& pairs) {
  Table total(pairs);
  total.values.setZero();
  for (std::size_t k = 0; k < scores.size(); ++k) total.values += sources[k].weight * scores[k].values;
  return total;
}

/// Each example's entry in the tables, followed by those of its strongest rivals.
Lists groups_of(const Table& total, std::span<const Pair> examples, Pairing pairing) {
  const Leaders<kRivalsOfExample> leaders(total);
  Lists groups;
  for (const int k : evenly_spaced(std::ssize(examples), kMostExamples)) {
    const auto [row, col] = examples[k];
    if (total.pairs.find({row, col}) == kNone) continue;
    groups.values.push_back(static_cast<int>(total.pairs.find({row, col})));
    const auto add = [&](Pair rival) {
      if (rival != examples[k]) groups.values.push_back(static_cast<int>(total.pairs.find(rival)));
    };
    for (int rank = 0; column_share(pairing) < 1 && rank < leaders.of_rows[row].size(); ++rank)
      add({row, leaders.of_rows[row].item(rank)});
    for (int rank = 0; column_share(pairing) > 0 && rank < leaders.of_columns[col].size(); ++rank)
      add({leaders.of_columns[col].item(rank), col});
    groups.close();
  }
  return groups;
}

/// A row for each source: how far each entry of the groups is ahead of its example.
Matrix advantages(const std::vector<Table>& scores, const Lists& groups) {
  Matrix out(std::ssize(scores), std::ssize(groups.values));
  for (Index k = 0; k < out.rows(); ++k) {
    const float* values = scores[k].values.data();
    Index next = 0;
    for (int group = 0; group < groups.size(); ++group) {
      for (const int entry : groups[group]) out(k, next++) = values[entry] - values[groups[group][0]];
    }
  }
  return out;
}

/// Minimises the softmax loss by Newton steps on one weight at a time.
Vector fit_softmax(const Matrix& features, const Lists& groups, const Vector& priors) {
  const auto count = static_cast<float>(groups.size());
  const float pull = kPriorExamples / count;
  Vector weights = priors;
  Eigen::RowVectorXf logits = weights.transpose() * features;
  Eigen::RowVectorXf odds;
  for (int sweep = 0; sweep < kWeightSweeps; ++sweep) {
    for (Index k = 0; k < weights.size(); ++k) {
      odds = logits.cwiseMin(60);
      exponentiate({odds.data(), static_cast<std::size_t>(odds.size())}, 1);
      float slope = kWeightRidge * weights[k] + pull * (weights[k] - priors[k]);
      float curvature = kWeightRidge + pull;
      for (int group = 0; group < groups.size(); ++group) {
        Eigen::Array3f moments = Eigen::Array3f::Zero();
        for (int at = groups.offsets[group]; at < groups.offsets[group + 1]; ++at)
          moments += odds[at] * Eigen::Array3f(1, features(k, at), features(k, at) * features(k, at));
        const float mean = moments[1] / moments[0];
        slope += mean / count;
        curvature += std::max(moments[2] / moments[0] - mean * mean, 0.0F) / count;
      }
      // Far from the optimum the loss is nearly straight, and a full step would overshoot.
      const float step = std::max(std::clamp(-slope / curvature, -1.0F, 1.0F), -weights[k]);
      weights[k] += step;
      logits += step * features.row(k);
    }
  }
  return weights;
}

void learn_weights(Sources& sources, const std::vector<Table>& scores, const Lists& groups) {
  Matrix features = advantages(scores, groups);
  Vector units(features.rows());
  Vector priors(features.rows());
  for (Index k = 0; k < features.rows(); ++k) {
    units[k] = static_cast<float>(spread(features.row(k)));
    priors[k] = units[k] > kLeastSpread ? sources[k].prior : 0;
    units[k] = units[k] > kLeastSpread ? 1 / units[k] : 0;
    features.row(k) *= units[k];
  }
  const Vector weights = fit_softmax(features, groups, priors).cwiseProduct(units);
  if (!(weights.maxCoeff() > 0)) return;
  for (Index k = 0; k < weights.size(); ++k) sources[k].weight = weights[k];
}

}  // namespace

Table weigh(Sources& sources, const Shortlist& pairs, std::span<const Pair> examples, Pairing pairing) {
  if (pairs.size() == 0) return Table(pairs);
  const bool learns = sources.size() > 1 && !examples.empty() && stage_is_on("learned weights");
  std::vector<Table> scores;
  std::vector<bool> silent;
  for (Source& source : sources) {
    Table& table = scores.emplace_back(source.evidence->score(pairs));
    const double deviation = spread(table.values);
    silent.push_back(!(deviation > kLeastSpread));
    if (silent.back()) {
      table.values.setZero();
    } else {
      scale(table.values, 1 / deviation);
      // It may have been silent before.
      if (source.weight == 0 && !learns) source.weight = source.prior;
    }
  }
  if (learns) {
    // Twice, since the rivals that matter are those that are strong under the new weights.
    for (int pass = 0; pass < 2; ++pass) {
      const Lists groups = groups_of(weighted_sum(scores, sources, pairs), examples, pairing);
      if (groups.size() > 0) learn_weights(sources, scores, groups);
    }
  }
  for (std::size_t k = 0; k < sources.size(); ++k) {
    if (silent[k]) sources[k].weight = 0;
  }
  return weighted_sum(scores, sources, pairs);
}

Table weigh_softly(Sources& sources, const Shortlist& pairs, float sharpness) {
  Table total;
  for (const Source& source : sources) {
    Table table = source.evidence->score(pairs);
    scale(table.values,
          source.evidence->needs_plan() ? source.prior * sharpness / score_unit(table.values) : source.prior);
    if (total.empty()) {
      total = std::move(table);
    } else {
      for_each_row(total.values, [&](Index i) { total.values.row(i) += table.values.row(i); });
    }
  }
  return total;
}

}  // namespace cks
