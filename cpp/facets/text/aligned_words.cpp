#include "facets/text/aligned_words.h"

#include <cmath>

#include "facets/text/phrase.h"

namespace cks {
namespace {

constexpr float kRowWordsPrior = 0.3F;
constexpr float kCellWordsPrior = 0.1F;
/// A word with no better counterpart than this is lacking.
constexpr float kLeastLikeness = 0.5F;
/// A code with a letter more is mostly that of another model or colour.
constexpr float kLeastLikenessOfCode = 0.8F;
/// A word is rare if fewer than about one in five items hold it. Any number counts as rare.
constexpr float kRare = 1.6F;

/// In e-folds. Words come in phrases, so their surprise overstates the odds, and is capped. Each share of the better
/// explained side, and of both sides, that is left unexplained takes so much off.
constexpr float kMostVouched = 12;
constexpr float kPerUnexplained = 26;
constexpr float kPerUnexplainedOfBoth = 4;

/// The rarity of the words that have a counterpart, and of all.
Eigen::Array2f explained(const Wording& wording, const Phrase& phrase) {
  Eigen::Array2f sums = Eigen::Array2f::Zero();
  for (int k = 0; k < phrase.size; ++k) sums += wording.rarity[phrase.words[k]] * Eigen::Array2f(phrase.likeness[k], 1);
  return sums;
}

struct Overlap {
  [[nodiscard]] float of_better() const { return std::max(of_a[0] / of_a[1], of_b[0] / of_b[1]); }
  [[nodiscard]] float of_both() const { return (of_a[0] + of_b[0]) / (of_a[1] + of_b[1]); }
  [[nodiscard]] float odds(float strangers) const {
    return std::min(surprise - strangers, kMostVouched) - kPerUnexplained * (1 - of_better()) -
           kPerUnexplainedOfBoth * (1 - of_both());
  }

  float surprise = 0;
  /// As `explained` gives them.
  Eigen::Array2f of_a;
  Eigen::Array2f of_b;
};

/// Of two whole texts. `marks` has a zero for each word, and is left so.
Overlap equal_words(const Wording& wording, std::span<const int> a, std::span<const int> b, std::vector<char>& marks) {
  for (const int word : a) marks[word] = 1;
  for (const int word : b) marks[word] |= 2;
  std::array<float, 4> sums{};
  for (const std::span<const int> words : {a, b}) {
    for (const int word : words) sums[std::exchange(marks[word], 0)] += wording.rarity[word];
  }
  return {sums[3], {sums[3], sums[3] + sums[1]}, {sums[3], sums[3] + sums[2]}};
}

float best_key(const Wording& wording, const Phrase& phrase) {
  float best = std::numeric_limits<float>::lowest();
  for (int k = 0; k < phrase.size; ++k)
    best = phrase.likeness[k] == 1 ? std::max(best, wording.as_key[phrase.words[k]]) : best;
  return best;
}

bool lacks_rare_word(const Wording& wording, const Phrase& phrase) {
  for (int k = 0; k < phrase.size; ++k) {
    const int word = phrase.words[k];
    if (phrase.likeness[k] < (wording.spellings.has_digit(word) ? kLeastLikenessOfCode : kLeastLikeness) &&
        (wording.rarity[word] > kRare || wording.spellings.number(word) != kNone))
      return true;
  }
  return false;
}

}  // namespace

AlignedWords::AlignedWords(Label label, std::shared_ptr<const Wording> wording, std::array<TextColumns, 2> columns,
                           std::array<TextColumns, 2> rows)
    : label_(std::move(label)), wording_(std::move(wording)), columns_(std::move(columns)), rows_(std::move(rows)) {}

std::vector<float> AlignedWords::priors() const {
  const float prior = vouches() ? kRowWordsPrior : kCellWordsPrior;
  return {prior, prior};
}

bool AlignedWords::are_long_texts(Pair pair) const {
  const auto is_long = [&](int side, int item) {
    const int cell = rows_[side].front()->cells()[item];
    return rows_[side].size() == 1 && cell != kNone && wording_->words_of[side][cell].size() > kWordsOfCell;
  };
  return is_long(0, pair.row) && is_long(1, pair.col);
}

Scores AlignedWords::score(const Shortlist& pairs) {
  const float strangers = std::log(static_cast<float>(wording_->items[1]));
  const bool whole = vouches();
  const std::vector<char> blank(whole ? wording_->rarity.size() : 0, 0);
  return tabulate_several<2>(pairs, blank, [&](int i, int j, std::vector<char>& marks) {
    Phrase a(*wording_, 0, columns_[0], i);
    Phrase b(*wording_, 1, columns_[1], j);
    if (a.size == 0 || b.size == 0) return std::array{NAN, NAN};
    Overlap overlap{pair_off(*wording_, a, b), explained(*wording_, a), explained(*wording_, b)};
    if (!whole) return std::array{overlap.surprise, overlap.of_better()};
    if (are_long_texts({i, j})) {
      const auto words = [&](int side, int item) {
        return wording_->words_of[side][rows_[side].front()->cells()[item]];
      };
      const Overlap of_all = equal_words(*wording_, words(0, i), words(1, j), marks);
      // A translation may keep its title and no more. Within one set, unlike texts may open alike, as letters do.
      if (rows_[0] == rows_[1] || of_all.odds(strangers) > overlap.odds(strangers)) overlap = of_all;
    }
    return std::array{std::max(overlap.odds(strangers), best_key(*wording_, a)), overlap.of_both()};
  });
}

bool AlignedWords::conflicts(Pair pair) const {
  const auto lacks = [&](int side, int item, int other) {
    Phrase own(*wording_, side, columns_[side], item);
    // The word may be in another column.
    Phrase row(*wording_, 1 - side, rows_[1 - side], other);
    pair_off(*wording_, own, row);
    return lacks_rare_word(*wording_, own);
  };
  return !are_long_texts(pair) && lacks(0, pair.row, pair.col) && lacks(1, pair.col, pair.row);
}

}  // namespace cks
