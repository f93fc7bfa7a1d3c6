#include "facets/text/grams.h"

#include <string_view>

namespace cks {
namespace {

constexpr unsigned kBitsPerLetter = 21;
constexpr Index kShortestWordApart = 4;

}  // namespace

bool is_word_letter(int letter) {
  if (letter < 0x80) return (letter >= 'a' && letter <= 'z') || is_digit(letter);
  // Latin-1's signs, and the blocks of general and of CJK punctuation.
  return letter >= 0xc0 && (letter < 0x2000 || letter > 0x206f) && (letter < 0x3000 || letter > 0x3004) &&
         (letter < 0x3008 || letter > 0x3020);
}

bool joins_words(std::span<const int> text, std::size_t at) {
  const int mark = text[at];
  if (at + 1 == text.size() || !is_word_letter(text[at + 1])) return false;
  const auto is_word = [](auto first, auto last) {
    const auto end = std::find_if_not(first, last, is_word_letter);
    return end - first >= kShortestWordApart && std::none_of(first, end, [](int letter) { return letter <= '9'; });
  };
  return mark == '\'' || ((mark == '-' || mark == '.' || mark == '/') && !is_word(text.begin() + at + 1, text.end()) &&
                          !is_word(text.rend() - at, text.rend()));
}

Lists bare_words(const Lists& letters) {
  Lists out;
  out.values.reserve(letters.values.size());
  for (int text = 0; text < letters.size(); ++text) {
    const std::span<const int> all = letters[text];
    bool parted = false;
    for (std::size_t k = 0; k < all.size(); ++k) {
      if (!is_word_letter(all[k])) {
        parted = parted || !joins_words(all, k);
        continue;
      }
      if (std::exchange(parted, false) && std::ssize(out.values) > out.offsets.back()) out.values.push_back(' ');
      out.values.push_back(all[k]);
    }
    out.close();
  }
  return out;
}

Lists punctuation_of(const Lists& letters) {
  Lists out;
  for (int text = 0; text < letters.size(); ++text) {
    bool in_word = false;
    for (const int letter : letters[text]) {
      const bool wordy = is_word_letter(letter) || letter == ' ';
      // One letter stands for each stretch of words.
      if (!wordy || !in_word) out.values.push_back(wordy ? 'w' : letter);
      in_word = wordy;
    }
    out.close();
  }
  return out;
}

int GramCounter::id_of(std::uint64_t run) { return ids_.try_emplace(run, static_cast<int>(ids_.size())).first->second; }

Sparse GramCounter::count(const Lists& texts) {
  Lists grams;
  std::vector<float> totals;
  Indices counts;
  for (int text = 0; text < texts.size(); ++text) {
    const std::span<const int> letters = texts[text];
    std::uint64_t recent = ' ';
    int length = 1;
    for (std::size_t k = 0; k <= letters.size() && !letters.empty(); ++k) {
      const int letter = k < letters.size() ? letters[k] : ' ';
      recent = recent << kBitsPerLetter | static_cast<std::uint64_t>(letter);
      ++length;
      for (int run = shortest_; run <= std::min(length, longest_); ++run) {
        const int id = id_of(recent & ((std::uint64_t{1} << (kBitsPerLetter * run)) - 1));
        if (id >= std::ssize(counts)) counts.resize(2 * ids_.size(), 0);
        if (counts[id]++ == 0) grams.values.push_back(id);
      }
      if (letter == ' ') length = 1;
    }
    grams.close();
    for (const int id : grams[text]) totals.push_back(static_cast<float>(std::exchange(counts[id], 0)));
  }
  return sparse_of(grams, totals, std::ssize(ids_));
}

}  // namespace cks
