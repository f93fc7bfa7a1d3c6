#include "facets/text/wording.h"

#include <cmath>

#include "facets/text/grams.h"
#include "facets/text/tf_idf.h"

namespace cks {
namespace {

constexpr float kFewItems = 30;
constexpr float kRarityOfLongWord = 6;
constexpr std::size_t kShortestKey = 5;
constexpr std::size_t kLongKey = 12;
/// Codes are keys if they are shared across the sets this many times as often as within them.
constexpr float kKeyExcess = 100;
constexpr float kFewestKeys = 8;
/// Sets share a language if they use each other's words this share as much as their own.
constexpr double kSameLanguage = 0.6;

/// A row for each word, with itself and its number.
Sparse words_and_numbers(const Spellings& spellings, bool codes_only) {
  Lists units;
  for (int word = 0; word < spellings.size(); ++word) {
    const int number = spellings.number(word);
    if (!codes_only || spellings.has_digit(word)) units.values.push_back(word);
    if (number != kNone && number != word && (!codes_only || spellings.letters()[word].size() > 1))
      units.values.push_back(number);
    units.close();
  }
  return ones_at(units, spellings.size());
}

}  // namespace

Wording::Wording(const TextColumns& a, const TextColumns& b) : items{a.front()->size(), b.front()->size()} {
  for (const int side : {0, 1}) {
    const TextColumns& columns = side == 0 ? a : b;
    const auto& pool = columns.front()->pool();
    words_of[side] = side == 1 && pool == a.front()->pool() ? words_of[0] : spellings.read(pool->letters);
    uses_[side].assign(pool->letters.size(), 0);
    for (const TextFacet* column : columns) {
      for (const int cell : column->cells()) {
        if (cell != kNone) ++uses_[side][cell];
      }
    }
  }
  const std::array counts{ones_at(words_of[0], spellings.size()), ones_at(words_of[1], spellings.size())};
  const auto space_of = [&](const Sparse& units) {
    return weigh({sparse_product(counts[0], units), sparse_product(counts[1], units)});
  };
  words = space_of(words_and_numbers(spellings, false));
  codes = space_of(words_and_numbers(spellings, true));
  runs = space_of(GramCounter(3, 3).count(spellings.letters()));
  rate_words(b);
  find_keys();
}

CellSpace Wording::weigh(std::array<Sparse, 2> counts) const {
  CellSpace out{std::move(counts)};
  for (const int side : {0, 1}) {
    out.holders[side].assign(out.cells[1].cols(), 0);
    for (Index cell = 0; cell < out.cells[side].rows(); ++cell) {
      for (const int unit : columns_of(out.cells[side], cell)) out.holders[side][unit] += uses_[side][cell];
    }
  }
  out.weights = shared_weights(out.holders[0], out.holders[1], items[0], items[1]);
  for (Sparse& cells : out.cells) {
    for (Index entry = 0; entry < cells.nonZeros(); ++entry) {
      float& value = cells.valuePtr()[entry];
      value = out.weights[cells.innerIndexPtr()[entry]] * (value > 1.5F ? 1 + std::log(value) : 1);
    }
  }
  return out;
}

void Wording::rate_words(const TextColumns& larger) {
  // Where hardly any word repeats, one that is seen once is far rarer than one in n (Good 1953).
  const auto& [in_a, in_b] = words.holders;
  std::vector<float> unseen(spellings.size(), 1);
  for (const TextFacet* column : larger) {
    std::array<float, 3> seen{};
    const auto for_each_word = [&](const auto& visit) {
      for (const int cell : column->cells()) {
        if (cell != kNone && uses_[1][cell] <= 2) std::ranges::for_each(words_of[1][cell], visit);
      }
    };
    for_each_word([&](int word) { seen[in_b[word] <= 2 ? in_b[word] : 0] += 1; });
    for_each_word([&](int word) { unseen[word] = std::min(unseen[word], (seen[2] + 1) / (seen[1] + 1)); });
  }
  const auto all = static_cast<float>(items[0] + items[1]);
  for (int word = 0; word < spellings.size(); ++word) {
    const auto others = static_cast<float>(std::max(in_a[word] + in_b[word] - 2, 0));
    // A few items cannot show how rare a word is that no other holds, but its length can.
    const float least = others > 0 || all > kFewItems
                            ? 0.1F
                            : std::min(static_cast<float>(spellings.letters()[word].size()), kRarityOfLongWord);
    rarity.push_back(std::max(std::log(all / (others + unseen[word])), least));
  }
}

void Wording::find_keys() {
  // By chance, two holders of a code would be in one set about as often as in both. Codes are told apart by length.
  const auto& [in_a, in_b] = words.holders;
  const auto kind_of = [&](int word) {
    const std::size_t length = spellings.letters()[word].size();
    return spellings.has_digit(word) && length >= kShortestKey && in_a[word] + in_b[word] == 2
               ? std::min(length, kLongKey)
               : 0;
  };
  std::array<float, kLongKey + 1> across{};
  std::array<float, kLongKey + 1> within{};
  for (int word = 0; word < spellings.size(); ++word) ++(in_a[word] == 1 ? across : within)[kind_of(word)];
  for (int word = 0; word < spellings.size(); ++word) {
    const std::size_t kind = kind_of(word);
    const bool is_key = kind > 0 && in_a[word] == 1 && across[kind] > kFewestKeys + kKeyExcess * within[kind];
    as_key.push_back(is_key ? std::log(static_cast<float>(items[0]) / (kFewestKeys * (within[kind] + 1))) : -1e3F);
  }
}

bool Wording::share_a_language() const {
  // For a word of one set: the chance that one in as many items of the other set holds it, and of its own.
  return std::ranges::any_of(std::array{0, 1}, [&](int side) {
    const double scale = static_cast<double>(items[side]) / static_cast<double>(items[1 - side]);
    double across = 0;
    double within = 0;
    for (int word = 0; word < spellings.size(); ++word) {
      const double own = words.holders[side][word];
      const double other = words.holders[1 - side][word];
      across += std::min(own, std::max(scale * other, std::min(other, 1.0)));
      within += std::max(own - 1, 0.0);
    }
    return across > kSameLanguage * within && within > 0;
  });
}

}  // namespace cks
