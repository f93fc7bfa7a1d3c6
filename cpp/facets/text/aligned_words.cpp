#include "facets/text/aligned_words.h"

#include <cmath>

#include "linalg/order.h"

namespace cks {
namespace {

/// A long text mostly opens with its title, and the rest is left to the cosines.
constexpr std::size_t kWordsOfCell = 16;
constexpr int kWordsOfRow = 40;
constexpr float kRowWordsPrior = 0.3F;
constexpr float kCellWordsPrior = 0.1F;
constexpr float kAcronymLikeness = 0.7F;
/// A word with no better counterpart than this is lacking.
constexpr float kLeastLikeness = 0.5F;
/// A word is rare if fewer than about one in five items hold it. Any number counts as rare.
constexpr float kRare = 1.6F;

/// In e-folds. Words come in phrases, so their surprise overstates the odds, and is capped. Each share of the better
/// explained side, and of both sides, that is left unexplained takes so much off.
constexpr float kMostVouched = 12;
constexpr float kPerUnexplained = 26;
constexpr float kPerUnexplainedOfBoth = 4;

struct Phrase {
  // NOLINTNEXTLINE(*-member-init): only up to `size`
  Phrase(const Wording& wording, int side, const TextColumns& columns, int item) {
    for (const TextFacet* column : columns) {
      const int cell = column->cells()[item];
      if (cell == kNone) continue;
      const std::span<const int> all = wording.words_of[side][cell];
      for (const int word : all.first(std::min(all.size(), kWordsOfCell))) {
        if (size == kWordsOfRow || std::find(words.begin(), words.begin() + size, word) != words.begin() + size)
          continue;
        words[size] = word;
        likeness[size++] = 0;
      }
    }
  }

  std::array<int, kWordsOfRow> words;
  /// To its counterpart.
  std::array<float, kWordsOfRow> likeness;
  int size = 0;
};

/// Takes a word without a counterpart for the initials of a run of such words. Returns their surprise.
float find_acronyms(const Wording& wording, Phrase& brief, Phrase& whole) {
  const Lists& letters = wording.spellings.letters();
  float surprise = 0;
  for (int s = 0; s < brief.size; ++s) {
    const std::span<const int> initials = letters[brief.words[s]];
    const auto count = static_cast<int>(initials.size());
    for (int first = 0; count > 1 && brief.likeness[s] == 0 && first + count <= whole.size; ++first) {
      int k = 0;
      while (k < count && whole.likeness[first + k] < 1 && letters[whole.words[first + k]][0] == initials[k]) ++k;
      if (k < count) continue;
      std::fill_n(whole.likeness.begin() + first, count, brief.likeness[s] = kAcronymLikeness);
      surprise += kAcronymLikeness * wording.rarity[brief.words[s]];
    }
  }
  return surprise;
}

/// Fills in the likenesses, equal words first, and returns the surprise of all that is shared.
float pair_off(const Wording& wording, Phrase& a, Phrase& b) {
  float surprise = 0;
  const auto join = [&](int s, int t, float likeness) {
    a.likeness[s] = b.likeness[t] = likeness;
    surprise += likeness * std::min(wording.rarity[a.words[s]], wording.rarity[b.words[t]]);
  };
  for (int s = 0; s < a.size; ++s) {
    const auto t = static_cast<int>(std::find(b.words.begin(), b.words.begin() + b.size, a.words[s]) - b.words.begin());
    if (t < b.size) join(s, t, 1);
  }
  surprise += find_acronyms(wording, a, b) + find_acronyms(wording, b, a);
  for (int s = 0; s < a.size; ++s) {
    if (a.likeness[s] > 0) continue;
    Largest<1> best;
    for (int t = 0; t < b.size; ++t) {
      if (b.likeness[t] == 0) best.offer(wording.spellings.likeness(a.words[s], b.words[t]), t);
    }
    if (best.size() > 0 && best.score(0) > 0) join(s, best.item(0), best.score(0));
  }
  return surprise;
}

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
    if (phrase.likeness[k] < kLeastLikeness &&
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
