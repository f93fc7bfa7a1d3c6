#include "facets/text/sentence_form.h"

#include <algorithm>
#include <cmath>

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
constexpr float kCueWeight = 1;
constexpr float kLengthWeight = 1;

}  // namespace

SentenceForm::SentenceForm(const std::array<SentenceForms, 2>& forms, double ratio) : forms_(&forms), ratio_(ratio) {
  learn({});
}

void SentenceForm::learn(const Beads& beads) {
  learn_shapes(beads);
  learn_lengths(beads);
  agreements_.clear();
  for (int cue = 0; cue < std::ssize((*forms_)[0].cues); ++cue) learn_cue(cue, beads);
}

void SentenceForm::score(int i, int j, ByShape& odds) const {
  odds = shapes_;
  if (i == 0 || j == 0) return;
  const auto& [a, b] = *forms_;
  float agreement = 0;
  for (std::size_t cue = 0; cue < agreements_.size(); ++cue)
    agreement += agreements_[cue](a.cues[cue][i - 1], b.cues[cue][j - 1]);
  for (int k = 1; k <= kLongestBead; ++k) {
    const Stretch x = stretches_[0][i][k];
    for (int l = 1; l <= kLongestBead; ++l) {
      const Stretch y = stretches_[1][j][l];
      odds[k][l] += agreement + x.odds + y.odds - kLengthWeight * std::abs(x.length - y.length) / (spread_ * std::sqrt(x.length + y.length));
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
  for (const auto& [sides, chance] : beads) {
    if (std::max(sides[0].size(), sides[1].size()) > kLongestBead) continue;
    counts[sides[0].size()][sides[1].size()] += chance;
    total += chance;
  }
  for (int k = 0; k <= kLongestBead; ++k) {
    for (int l = 0; l <= kLongestBead; ++l) {
      const int further = k * l == 0 ? 2 : k + l - 2;
      const float assumed = kAssumedBeads * (1 - 2 * kRarerBySentence) * std::pow(kRarerBySentence, static_cast<float>(further));
      shapes_[k][l] = std::log((counts[k][l] + assumed) / total);
    }
  }
}

void SentenceForm::learn_lengths(const Beads& beads) {
  const auto count_of = [&](int side) { return static_cast<int>((*forms_)[side].lengths.size()); };
  const double average = length_of(0, {0, count_of(0)}) / static_cast<float>(count_of(0));
  std::array totals{average, average * ratio_};
  for (const Bead& bead : beads) {
    if (!bead.is_paired()) continue;
    for (const int side : {0, 1}) totals[side] += bead.chance * length_of(side, bead.sides[side]);
  }
  ratio_ = totals[1] / totals[0];
  const auto scaled = [&](int side, Range range) { return length_of(side, range) / (side == 0 ? average : average * ratio_); };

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

  // The odds are a Laplace density for the gap, over the log-normal density of such a length by chance. Each side bears half.
  for (const int side : {0, 1}) {
    const int count = count_of(side);
    Eigen::ArrayXd logs(count);
    for (int item = 0; item < count; ++item) logs[item] = std::log(scaled(side, {item, item + 1}));
    const double variance = std::max((logs - logs.mean()).square().mean(), kLeastLogVariance);
    stretches_[side].assign(count + 1, {});
    for (int k = 1; k <= kLongestBead; ++k) {
      // Fenton's approximation to a sum of log-normal lengths.
      const double of_sum = std::log1p(std::expm1(variance) / k);
      const double centre = logs.mean() + std::log(k) + (variance - of_sum) / 2;
      for (int cut = 0; cut <= count; ++cut) {
        const double length = cut < k ? 1 : scaled(side, {cut - k, cut});
        const double by_chance = -std::pow(std::log(length) - centre, 2) / (2 * of_sum) - std::log(length * std::sqrt(2 * M_PI * of_sum));
        const double peak = -std::log(2 * spread_ * std::sqrt(2 * length));
        stretches_[side][cut][k] = {static_cast<float>(length), static_cast<float>(kLengthWeight * (peak - by_chance) / 2)};
      }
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
      for (int item = bead.sides[side].begin; item + 1 < bead.sides[side].end; ++item) within[side][kind(side, item)] += bead.chance;
    }
  }
  agreements_.emplace_back(kCueWeight * (ends / ends.sum() / (shares[0].matrix() * shares[1].matrix().transpose()).array()).log());
  for (const int side : {0, 1}) {
    const ByKind odds = kCueWeight * (within[side] / within[side].sum() / shares[side]).log();
    for (int cut = 0; cut < std::ssize(stretches_[side]); ++cut) {
      float sum = 0;
      for (int k = 2; k <= std::min(kLongestBead, cut); ++k) stretches_[side][cut][k].odds += sum += odds[kind(side, cut - k)];
    }
  }
}

}  // namespace cks
