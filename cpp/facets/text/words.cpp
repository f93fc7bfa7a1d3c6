#include "facets/text/words.h"

#include <bit>
#include <string>

#include "facets/text/grams.h"
#include "support/random.h"

namespace cks {
namespace {

using Letters = std::span<const int>;

/// A phone number keeps this many digits whatever its prefix.
constexpr std::size_t kLastDigits = 7;
constexpr std::size_t kLongestEdited = 30;

/// Kana and ideographs.
bool is_unspaced(int letter) { return (letter >= 0x3040 && letter <= 0x9fff) || letter >= 0x20000; }

/// The value of a Roman numeral of I, V and X, or 0.
int roman_value(Letters word) {
  constexpr std::array<std::string_view, 10> kUnits{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
  const auto tens = std::ranges::find_if(word, [](int letter) { return letter != 'x'; }) - word.begin();
  const auto units =
      std::ranges::find_if(kUnits, [&](auto unit) { return std::ranges::equal(unit, word.subspan(tens)); });
  return tens > 3 || units == kUnits.end() ? 0 : static_cast<int>(10 * tens + (units - kUnits.begin()));
}

Indices number_in(Letters word) {
  if (const int value = roman_value(word); value > 0) {
    const std::string digits = std::to_string(value);
    return {digits.begin(), digits.end()};
  }
  std::size_t first = word.size();
  while (first > 0 && word.size() - first < kLastDigits && is_digit(word[first - 1])) --first;
  // The digits after a point, or the odd one after some letters, are no number of their own.
  if (first > 0 && (word[first - 1] == '.' || word.size() - first < 3)) return {};
  while (first + 1 < word.size() && word[first] == '0') ++first;
  return {word.begin() + first, word.end()};
}

/// Counts a swap of two neighbours as one edit. It gives up beyond `most`.
int edits_between(Letters x, Letters y, int most) {
  std::array<std::array<int, kLongestEdited + 1>, 3> rows;  // NOLINT(*-member-init): filled as it is used
  for (std::size_t j = 0; j <= y.size(); ++j) rows[0][j] = static_cast<int>(j);
  for (std::size_t i = 1; i <= x.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i - 1) % 3];
    int least = row[0] = static_cast<int>(i);
    for (std::size_t j = 1; j <= y.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + static_cast<int>(x[i - 1] != y[j - 1])});
      if (i > 1 && j > 1 && x[i - 1] == y[j - 2] && x[i - 2] == y[j - 1])
        row[j] = std::min(row[j], rows[(i - 2) % 3][j - 2] + 1);
      least = std::min(least, row[j]);
    }
    if (least > most) return least;
  }
  return rows[x.size() % 3][y.size()];
}

/// As Rd is of Road, and J of Jane.
bool abbreviates(Letters brief, Letters whole) {
  std::size_t found = 0;
  for (const int letter : whole) found += static_cast<std::size_t>(found < brief.size() && letter == brief[found]);
  return brief[0] == whole[0] && found == brief.size();
}

/// `lacking` is a lower bound on the edits.
float likeness_by_slips(Letters shorter, Letters longer, bool coded, int lacking) {
  const int most = longer.size() < 4 ? 0 : 1 + static_cast<int>(!coded && longer.size() >= 7);
  if (lacking > most || longer.size() > std::min(shorter.size() + most, kLongestEdited)) return 0;
  const int edits = edits_between(shorter, longer, most);
  if (edits > most) return 0;
  // Numbers that differ by a digit are mostly different numbers.
  return coded ? 0.4F : 1 - 1.2F * static_cast<float>(edits) / static_cast<float>(longer.size());
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): a number is its own number
int Spellings::word_of(Letters letters) {
  std::uint64_t hash = 0;
  for (const int letter : letters) hash = scramble(hash + static_cast<std::uint64_t>(letter));
  const auto [place, added] = words_.try_emplace(hash, size());
  const int word = place->second;
  if (!added) return word;
  append(letters_.values, letters);
  letters_.close();
  Traits& traits = traits_.emplace_back(0, kNone, std::ranges::any_of(letters, is_digit));
  for (const int letter : letters) traits.letters |= 1U << (static_cast<unsigned>(letter) % 32);
  if (const Indices digits = number_in(letters); !digits.empty()) {
    const int number = word_of(digits);
    traits_[word].number = number;
  }
  return word;
}

void Spellings::add_run(Letters run, Indices& words) {
  if (run.size() > 2 && is_unspaced(run[0])) {
    for (std::size_t at = 0; at + 1 < run.size(); ++at) words.push_back(word_of(run.subspan(at, 2)));
  } else if (!run.empty()) {
    words.push_back(word_of(run));
  }
}

Lists Spellings::read(const Lists& letters) {
  Lists words;
  Indices run;
  for (int text = 0; text < letters.size(); ++text) {
    const Letters all = letters[text];
    for (std::size_t k = 0; k <= all.size(); ++k) {
      const int letter = k < all.size() ? all[k] : ' ';
      const int next = k + 1 < all.size() ? all[k + 1] : ' ';
      const bool point = letter == '.' && !run.empty() && is_digit(run.back()) && is_digit(next);
      const bool kept = is_word_letter(letter) || point;
      if (kept ? !run.empty() && is_unspaced(letter) != is_unspaced(run.back())
               : k == all.size() || !joins_words(all, k)) {
        add_run(run, words.values);
        run.clear();
      }
      if (kept) run.push_back(letter);
    }
    words.close();
  }
  return words;
}

float Spellings::likeness(int x, int y) const {
  if (x == y) return 1;
  if (number(x) != kNone && number(x) == number(y)) {
    const bool same_end =
        !has_digit(x) || !has_digit(y) || number(x) == x || number(x) == y || letters_[x].size() != letters_[y].size();
    if (same_end) return 0.9F;
  }
  if (letters_[x].size() > letters_[y].size()) std::swap(x, y);
  const int lacking = std::popcount(traits_[x].letters & ~traits_[y].letters);
  if (lacking > 2) return 0;
  const Letters shorter = letters_[x];
  const Letters longer = letters_[y];
  const std::size_t length = shorter.size();
  const bool coded = has_digit(x) || has_digit(y);
  if (lacking == 0 && length < longer.size()) {
    const bool part =
        std::ranges::equal(shorter, longer.first(length)) || std::ranges::equal(shorter, longer.last(length));
    if (part && length >= (coded ? 5U : 4U)) return 0.75F;
    if (!coded && length <= 4 && abbreviates(shorter, longer)) return 0.7F;
  }
  return likeness_by_slips(shorter, longer, coded, lacking);
}

}  // namespace cks
