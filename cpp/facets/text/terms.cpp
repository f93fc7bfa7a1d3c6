#include "facets/text/terms.h"

#include "linalg/summed_rows.h"
#include "support/random.h"

namespace cks {
namespace {

// Seeds of the hash, which keep a word apart from a stem or a run of the same letters.
constexpr std::uint64_t kWholeWord = 1;
constexpr std::uint64_t kStem = 2;
constexpr std::uint64_t kGram = 3;

constexpr int kWordEdge = ' ';

bool is_ideograph(int letter) {
  return (letter >= 0x3400 && letter <= 0x9fff) || (letter >= 0x20000 && letter <= 0x3ffff);
}

}  // namespace

int TermDictionary::id_of(std::span<const int> letters, std::uint64_t kind) {
  std::uint64_t hash = scramble(kind);
  for (const int letter : letters) hash = scramble(hash + static_cast<std::uint64_t>(letter));
  return ids_.try_emplace(hash, size()).first->second;
}

Lists TermDictionary::terms_of_words(const Lists& spellings) {
  Lists terms;
  Indices padded;
  ids_.reserve(ids_.size() + 2 * spellings.offsets.size());
  for (int word = 0; word < spellings.size(); ++word) {
    const std::span<const int> letters = spellings[word];
    terms.values.push_back(id_of(letters, kWholeWord));
    if (rule_.stem_length > 0 && std::ssize(letters) > rule_.stem_length) {
      terms.values.push_back(id_of(letters.first(rule_.stem_length), kStem));
    }
    if (rule_.gram_length > 0 && std::ssize(letters) + 2 > rule_.gram_length) {
      padded.assign(1, kWordEdge);
      padded.insert(padded.end(), letters.begin(), letters.end());
      padded.push_back(kWordEdge);
      for (int first = 0; first + rule_.gram_length <= std::ssize(padded); ++first) {
        terms.values.push_back(id_of(std::span(padded).subspan(first, rule_.gram_length), kGram));
      }
    }
    for (const int& letter : letters) {
      if (rule_.ideographs && letters.size() > 1 && is_ideograph(letter))
        terms.values.push_back(id_of({&letter, 1}, kWholeWord));
    }
    terms.close();
  }
  return terms;
}

Sparse count_terms(const Texts& texts, TermDictionary& dictionary) {
  const Lists terms_of = dictionary.terms_of_words(texts.spellings);
  return summed_rows(texts.words.size(), dictionary.size(), [&](int document, const auto& add) {
    for (const int word : texts.words[document]) {
      for (const int term : terms_of[word]) add(term, 1);
    }
  });
}

}  // namespace cks
