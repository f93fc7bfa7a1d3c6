#include "facets/text/phrase.h"

#include "linalg/order.h"

namespace cks {
namespace {

constexpr float kAcronymLikeness = 0.7F;
constexpr float kCompoundLikeness = 0.95F;
constexpr float kCutCompoundLikeness = 0.85F;
constexpr std::size_t kShortestCutCompound = 4;

/// Takes a word without a counterpart for the initials of a run of such words. Returns their surprise.
float find_acronyms(const Wording& wording, Phrase& brief, Phrase& whole) {
  const Lists& letters = wording.spellings.letters();
  float surprise = 0;
  for (int s = 0; s < brief.size; ++s) {
    const std::span<const int> initials = letters[brief.words[s]];
    const auto count = static_cast<int>(initials.size());
    for (int first = 0; count > 1 && brief.likeness[s] == 0 && first + count <= whole.size; ++first) {
      int k = 0;
      while (k < count && whole.likeness[first + k] < 1 && whole.initials[first + k] == initials[k]) ++k;
      if (k < count) continue;
      std::fill_n(whole.likeness.begin() + first, count, brief.likeness[s] = kAcronymLikeness);
      surprise += kAcronymLikeness * wording.rarity[brief.words[s]];
    }
  }
  return surprise;
}

/// How like `word` is to x and y run together, of which one may be cut to its initial, as in jsmith.
float likeness_to_both(std::span<const int> word, std::span<const int> x, std::span<const int> y) {
  const auto spells = [&](std::size_t of_x, std::size_t of_y) {
    return word.size() == of_x + of_y && std::ranges::equal(word.first(of_x), x.first(of_x)) &&
           std::ranges::equal(word.last(of_y), y.first(of_y));
  };
  if (spells(x.size(), y.size())) return kCompoundLikeness;
  return word.size() >= kShortestCutCompound && (spells(1, y.size()) || spells(x.size(), 1)) ? kCutCompoundLikeness : 0;
}

/// Takes a word without a counterpart for two such words side by side, in either order. Returns their surprise.
float find_compounds(const Wording& wording, Phrase& joined, Phrase& parts) {
  const Lists& letters = wording.spellings.letters();
  float surprise = 0;
  for (int t = 0; t + 1 < parts.size; ++t) {
    if (parts.likeness[t] > 0 || parts.likeness[t + 1] > 0) continue;
    const std::span<const int> x = letters[parts.words[t]];
    const std::span<const int> y = letters[parts.words[t + 1]];
    for (int s = 0; s < joined.size && parts.likeness[t] == 0; ++s) {
      if (joined.likeness[s] > 0 || (joined.initials[s] != x[0] && joined.initials[s] != y[0])) continue;
      const std::span<const int> word = letters[joined.words[s]];
      const float likeness = std::max(likeness_to_both(word, x, y), likeness_to_both(word, y, x));
      joined.likeness[s] = parts.likeness[t] = parts.likeness[t + 1] = likeness;
      surprise += likeness * std::min(wording.rarity[joined.words[s]],
                                      wording.rarity[parts.words[t]] + wording.rarity[parts.words[t + 1]]);
    }
  }
  return surprise;
}

}  // namespace

// NOLINTNEXTLINE(*-member-init): only up to `size`
Phrase::Phrase(const Wording& wording, int side, const TextColumns& columns, int item) {
  for (const TextFacet* column : columns) {
    const int cell = column->cells()[item];
    if (cell == kNone) continue;
    const std::span<const int> all = wording.words_of[side][cell];
    for (const int word : all.first(std::min(all.size(), kWordsOfCell))) {
      const auto earlier = std::find(words.begin(), words.begin() + size, word) - words.begin();
      if (earlier < size) repeated[earlier] = true;
      if (earlier < size || size == kWordsOfRow) continue;
      words[size] = word;
      initials[size] = wording.spellings.letters()[word][0];
      repeated[size] = false;
      likeness[size++] = 0;
    }
  }
}

float pair_off(const Wording& wording, Phrase& a, Phrase& b) {
  float surprise = 0;
  const auto join = [&](int s, int t, float likeness) {
    const bool again = a.likeness[s] > 0 || b.likeness[t] > 0;
    a.likeness[s] = std::max(a.likeness[s], likeness);
    b.likeness[t] = std::max(b.likeness[t], likeness);
    if (!again) surprise += likeness * std::min(wording.rarity[a.words[s]], wording.rarity[b.words[t]]);
  };
  for (int s = 0; s < a.size; ++s) {
    const auto t = static_cast<int>(std::find(b.words.begin(), b.words.begin() + b.size, a.words[s]) - b.words.begin());
    if (t < b.size) join(s, t, 1);
  }
  surprise += find_compounds(wording, a, b) + find_compounds(wording, b, a);
  surprise += find_acronyms(wording, a, b) + find_acronyms(wording, b, a);
  for (int s = 0; s < a.size; ++s) {
    if (a.likeness[s] > 0 && !a.repeated[s]) continue;
    Largest<1> best;
    for (int t = 0; t < b.size; ++t) {
      if (b.likeness[t] == 0 || (b.repeated[t] && a.likeness[s] == 0))
        best.offer(wording.spellings.likeness(a.words[s], b.words[t]), t);
    }
    if (best.size() > 0 && best.score(0) > 0) join(s, best.item(0), best.score(0));
  }
  return surprise;
}

}  // namespace cks
