#include "facets/text/sentence_words.h"

#include <algorithm>
#include <cmath>

namespace cks {
namespace {

constexpr int kFittingPasses = 3;
/// A less likely bead is scored, but not learned from.
constexpr float kLeastChanceToFit = 0.05;
/// The share of words that translate a word of the other side.
constexpr float kTranslatedShare = 0.7;
/// A term is assumed to have been seen this often with words at random, and once as itself.
constexpr float kAssumedAtRandom = 3;
/// A misplaced cut would vouch for itself through the sentences on its other side, so this many are left out too.
constexpr int kNeighboursLeftOut = 1;
/// A long text is fitted in equal parts, each of which keeps about this many numbers.
constexpr double kMostFloats = 20e6;
constexpr double kFloatsForWord = 4;

std::span<const int> words_in(const Lists& words, Range sentences) {
  return {words.values.begin() + words.offsets[sentences.begin], words.values.begin() + words.offsets[sentences.end]};
}

/// One direction of the model. No table of translations is kept: each pass takes the source terms in turn, and counts a
/// term's translations afresh from the shares that its words had in the last pass.
class WordModel {
 public:
  WordModel(const std::array<Lists, 2>& words, int count, std::span<const Bead> beads, int side)
      : rarity_(count, 0), counts_(count, 0) {
    for (const int term : words[1 - side].values) ++rarity_[term];
    for (float& each : rarity_) each = each > 0 ? static_cast<float>(words[1 - side].values.size()) / each : 0;
    uses_.resize(count);
    for (const Bead& bead : beads) {
      const Range sentences = bead.sides[side];
      const auto sources = static_cast<float>(words_in(words[side], sentences).size());
      Target target{words_in(words[1 - side], bead.sides[1 - side]), bead.chance};
      int place = 0;
      for (int sentence = sentences.begin; sentence < sentences.end; ++sentence) {
        for (const int term : words[side][sentence])
          uses_[term].push_back({sentence, static_cast<int>(targets_.size()), place++, sources});
      }
      target.sums.resize(target.words.size());
      if (bead.chance >= kLeastChanceToFit) target.shares.resize(place * target.words.size());
      targets_.push_back(std::move(target));
    }
    for (std::vector<Use>& uses : uses_) std::ranges::stable_sort(uses, {}, &Use::sentence);
  }

  /// One pass of EM. Unless `scores_all`, it leaves out the beads that are not learned from.
  void pass(bool scores_all) {
    for (int term = 0; term < std::ssize(uses_); ++term) visit_term(term, scores_all);
    for (Target& target : targets_) {
      if (!scores_all && target.shares.empty()) continue;
      target.log_odds = 0;
      for (Sums& word : target.sums) {
        const float odds = word.nearness > 0 ? 1 - kTranslatedShare + kTranslatedShare * word.odds / word.nearness : 1;
        target.log_odds += std::log(odds);
        word = {.to_count = target.chance * kTranslatedShare / (word.nearness * odds)};
      }
    }
  }

  [[nodiscard]] float log_odds(int bead) const { return targets_[bead].log_odds; }

 private:
  /// For a target word, over the source words of its bead.
  struct Sums {
    float nearness = 0;
    float odds = 0;
    /// Turns a share of the last pass into an expected count.
    float to_count = 0;
  };
  struct Target {
    std::span<const int> words;
    float chance;
    std::vector<Sums> sums;
    /// A row for each source word: its part in each target word's odds.
    std::vector<float> shares;
    float log_odds = 0;
  };
  /// A source word in a bead.
  struct Use {
    int sentence;
    int bead;
    int place;
    float places;
  };
  struct Count {
    int sentence;
    int term;
    float amount;
  };

  void visit_term(int term, bool scores_all) {
    taught_.clear();
    for (const Use& use : uses_[term]) {
      const Target& target = targets_[use.bead];
      const std::size_t size = target.shares.empty() ? 0 : target.words.size();
      for (std::size_t k = 0; k < size; ++k) {
        const float amount = target.shares[use.place * size + k] * target.sums[k].to_count;
        taught_.push_back({use.sentence, target.words[k], amount});
      }
    }
    double total = kAssumedAtRandom;
    const auto add = [&](const Count& count, float sign) {
      counts_[count.term] += sign * count.amount;
      total += sign * count.amount;
    };
    if (rarity_[term] > 0) add({0, term, 1}, 1);
    for (const Count& count : taught_) add(count, 1);
    // The counts from `back` up to `front` are those of the sentences at hand, and are left out.
    auto back = taught_.begin();
    auto front = taught_.begin();
    for (const Use& use : uses_[term]) {
      if (!scores_all && targets_[use.bead].shares.empty()) continue;
      for (; front != taught_.end() && front->sentence <= use.sentence + kNeighboursLeftOut; ++front) add(*front, -1);
      for (; back != front && back->sentence < use.sentence - kNeighboursLeftOut; ++back) add(*back, 1);
      translate(use, static_cast<float>(1 / total));
    }
    for (const Count& count : taught_) counts_[count.term] = 0;
    counts_[term] = 0;
  }

  void translate(const Use& use, float scale) {
    Target& target = targets_[use.bead];
    const auto size = static_cast<int>(target.words.size());
    const float step = 1 / static_cast<float>(size);
    const float first = step / 2 - (static_cast<float>(use.place) + 0.5F) / use.places;
    for (int k = 0; k < size; ++k) {
      float nearness = 1 - std::abs(first + step * static_cast<float>(k));
      nearness *= nearness;
      nearness *= nearness;
      const int term = target.words[k];
      const float odds =
          nearness * scale * (std::max(static_cast<float>(counts_[term]), 0.0F) * rarity_[term] + kAssumedAtRandom);
      target.sums[k].nearness += nearness;
      target.sums[k].odds += odds;
      if (!target.shares.empty()) target.shares[use.place * size + k] = odds;
    }
  }

  /// For each term, one over its share of the target words.
  std::vector<float> rarity_;
  std::vector<std::vector<Use>> uses_;
  std::vector<Target> targets_;
  std::vector<double> counts_;
  std::vector<Count> taught_;
};

}  // namespace

std::vector<float> word_for_word_odds(const std::array<Lists, 2>& words, int count, const Beads& beads,
                                      const Progress& progress) {
  // Doubles, since the sum may pass 32 bits.
  std::vector<double> work{0};
  for (const Bead& bead : beads) {
    const auto a = static_cast<double>(words_in(words[0], bead.sides[0]).size());
    const auto b = static_cast<double>(words_in(words[1], bead.sides[1]).size());
    work.push_back(work.back() + (bead.chance >= kLeastChanceToFit ? a * b : 0) + kFloatsForWord * (a + b));
  }
  const int parts = 1 + static_cast<int>(work.back() / kMostFloats);
  std::vector<float> odds(beads.size(), 0);
  Index first = 0;
  for (int part = 1; part <= parts; ++part) {
    const Index end =
        part == parts ? std::ssize(beads) : std::ranges::lower_bound(work, work.back() * part / parts) - work.begin();
    for (const int side : {0, 1}) {
      WordModel model(words, count, std::span(beads).subspan(first, end - first), side);
      for (int pass = 0; pass <= kFittingPasses; ++pass) model.pass(pass == kFittingPasses);
      for (Index k = first; k < end; ++k) odds[k] += model.log_odds(k - first);
      progress.report((part - 0.5 + 0.5 * side) / parts);
    }
    first = end;
  }
  return odds;
}

}  // namespace cks
