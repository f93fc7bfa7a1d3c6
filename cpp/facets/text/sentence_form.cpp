#include "facets/text/sentence_form.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cks {
namespace {

/// What is assumed of translations counts for as much as this many beads.
constexpr float kAssumedBeads = 20;
/// Each further sentence in a bead is assumed to make it this much rarer.
constexpr float kRarerBySentence = 0.12;
/// The assumed mean of |x - y| / sqrt(x + y), for lengths in units of an average sentence.
constexpr float kAssumedSpread = 0.15;
/// Sentences of nearly one length would otherwise make any other length seem impossible by chance.
constexpr double kLeastLogVariance = 0.05;

}  // namespace

SentenceForm::SentenceForm(const std::array<SentenceForms, 2>& forms, double ratio) : forms_(&forms), ratio_(ratio) {
  learn({});
}

void SentenceForm::learn(const Beads& beads) {
  learn_shapes(beads);
  learn_lengths(beads);
  agreements_.clear();
  for (int cue = 0; cue < std::ssize((*forms_)[0].cues); ++cue) learn_cue(cue, beads);
  for (const int side : {0, 1}) {
    for (const int item : (*forms_)[side].untranslated) {
      for (int cut = item + 1; cut <= std::min<Index>(item + kLongestBead, std::ssize(stretches_[side]) - 1); ++cut) {
        for (int k = cut - item; k <= kLongestBead; ++k) stretches_[side][cut][k].odds = kRuledOut;
      }
    }
  }
}

void SentenceForm::score(int i, int j, float weight, ByShape& odds) const {
  odds[1][0] = weight * shapes_[1][0];
  odds[0][1] = weight * shapes_[0][1];
  if (i == 0 || j == 0) return;
  const auto& [a, b] = *forms_;
  float agreement = 0;
  for (std::size_t cue = 0; cue < agreements_.size(); ++cue)
    agreement += agreements_[cue](a.cues[cue][i - 1], b.cues[cue][j - 1]);
  for (int k = 1; k <= kLongestBead; ++k) {
    const Stretch x = stretches_[0][i][k];
    for (int l = 1; l <= most_beside(k); ++l) {
      const Stretch y = stretches_[1][j][l];
      const float gap = std::abs(x.length - y.length) / (spread_ * std::sqrt(x.length + y.length));
      odds[k][l] = weight * (shapes_[k][l] + agreement + x.odds + y.odds - gap);
    }
  }
}

float SentenceForm::length_of(int side, Range range) const {
  const auto first = (*forms_)[side].lengths.begin();
  return static_cast<float>(std::accumulate(first + range.begin, first + range.end, 0));
}

void SentenceForm::learn_shapes(const Beads& beads) {
  ByShape counts{};
  float total = kAssumedBeads;
  for (const auto& [sides, chance, log_odds] : beads) {
    if (std::max(sides[0].size(), sides[1].size()) > kLongestBead) continue;
    counts[sides[0].size()][sides[1].size()] += chance;
    total += chance;
  }
  for (int k = 0; k <= kLongestBead; ++k) {
    for (int l = 0; l <= kLongestBead; ++l) {
      const int further = k * l == 0 ? 2 : k + l - 2;
      const float assumed =
          kAssumedBeads * (1 - 2 * kRarerBySentence) * std::pow(kRarerBySentence, static_cast<float>(further));
      shapes_[k][l] = std::log((counts[k][l] + assumed) / total);
    }
  }
}

void SentenceForm::learn_lengths(const Beads& beads) {
  const auto count = static_cast<int>((*forms_)[0].lengths.size());
  const double average = length_of(0, {0, count}) / static_cast<double>(count);
  std::array totals{average, average * ratio_};
  for (const Bead& bead : beads) {
    if (!bead.is_paired()) continue;
    for (const int side : {0, 1}) totals[side] += bead.chance * length_of(side, bead.sides[side]);
  }
  ratio_ = totals[1] / totals[0];
  const auto scaled = [&](int side, Range range) {
    return length_of(side, range) / (side == 0 ? average : average * ratio_);
  };

  double gaps = kAssumedBeads * kAssumedSpread;
  double weight = kAssumedBeads;
  for (const Bead& bead : beads) {
    if (!bead.is_paired()) continue;
    const double x = scaled(0, bead.sides[0]);
    const double y = scaled(1, bead.sides[1]);
    gaps += bead.chance * std::abs(x - y) / std::sqrt(x + y);
    weight += bead.chance;
  }
  spread_ = static_cast<float>(gaps / weight);
  measure_stretches(0, average);
  measure_stretches(1, average * ratio_);
}

/// The odds of two lengths are a Laplace density for their gap, over the log-normal density that they have by chance.
/// Each side bears half of what does not depend on the gap.
void SentenceForm::measure_stretches(int side, double unit) {
  const Indices& lengths = (*forms_)[side].lengths;
  const auto count = static_cast<int>(lengths.size());
  const Eigen::ArrayXd logs = (Eigen::Map<const Eigen::ArrayXi>(lengths.data(), count).cast<double>() / unit).log();
  const double mean = logs.mean();
  const double variance = std::max((logs - mean).square().mean(), kLeastLogVariance);
  stretches_[side].assign(count + 1, {});
  for (int k = 1; k <= kLongestBead; ++k) {
    // Fenton's approximation to a sum of k log-normal lengths.
    const double of_sum = std::log1p(std::expm1(variance) / k);
    const double centre = mean + std::log(k) + (variance - of_sum) / 2;
    for (int cut = k; cut <= count; ++cut) {
      const double length = length_of(side, {cut - k, cut}) / unit;
      const double by_chance = -std::pow(std::log(length) - centre, 2) / (2 * of_sum) -
                               std::log(length * std::sqrt(2 * std::numbers::pi * of_sum));
      const double peak = -std::log(2 * spread_ * std::sqrt(2 * length));
      stretches_[side][cut][k] = {static_cast<float>(length), static_cast<float>((peak - by_chance) / 2)};
    }
  }
}

void SentenceForm::learn_cue(int cue, const Beads& beads) {
  using ByKind = Eigen::Array<float, kCueKinds, 1>;
  const auto kind = [&](int side, int item) { return (*forms_)[side].cues[cue][item]; };
  std::array<ByKind, 2> shares;
  for (const int side : {0, 1}) {
    shares[side].setConstant(1e-3F);
    for (const int each : (*forms_)[side].cues[cue]) ++shares[side][each];
    shares[side] /= shares[side].sum();
  }
  // It is assumed that half of the beads end alike, as far as both sides have the kind.
  CueTable ends = shares[0].matrix() * shares[1].matrix().transpose();
  ends.matrix().diagonal() += shares[0].min(shares[1]).matrix();
  ends *= kAssumedBeads / ends.sum();
  std::array<ByKind, 2> within{kAssumedBeads * shares[0], kAssumedBeads * shares[1]};
  for (const Bead& bead : beads) {
    if (!bead.is_paired()) continue;
    ends(kind(0, bead.sides[0].end - 1), kind(1, bead.sides[1].end - 1)) += bead.chance;
    for (const int side : {0, 1}) {
      for (int item = bead.sides[side].begin; item + 1 < bead.sides[side].end; ++item)
        within[side][kind(side, item)] += bead.chance;
    }
  }
  agreements_.emplace_back((ends / ends.sum() / (shares[0].matrix() * shares[1].matrix().transpose()).array()).log());
  for (const int side : {0, 1}) {
    const ByKind odds = (within[side] / within[side].sum() / shares[side]).log();
    for (int cut = 0; cut < std::ssize(stretches_[side]); ++cut) {
      float sum = 0;
      for (int k = 2; k <= std::min(kLongestBead, cut); ++k)
        stretches_[side][cut][k].odds += sum += odds[kind(side, cut - k)];
    }
  }
}

}  // namespace cks
