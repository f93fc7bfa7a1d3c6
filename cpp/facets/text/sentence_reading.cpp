#include "facets/text/sentence_reading.h"

#include <algorithm>

#include "facets/text/grams.h"
#include "facets/text/terms.h"

namespace cks {
namespace {

/// A word counts as its first few letters, which stands in for stemming in any language.
constexpr int kStemLetters = 5;
/// The rest of a longer sentence is not read, since terms are compared two by two.
constexpr int kMostTermsInSentence = 300;

}  // namespace

SentenceReading read_sentences(const Bitext& text) {
  Lists stems;
  for (int word = 0; word < text.spellings.size(); ++word) {
    const std::span<const int> letters = text.spellings[word];
    const bool is_number = is_digit(letters.back());
    stems.values.insert(
        stems.values.end(), letters.begin(),
        is_number || std::ssize(letters) < kStemLetters ? letters.end() : letters.begin() + kStemLetters);
    stems.close();
  }
  TermDictionary dictionary({.ideographs = true});
  const Lists terms_of = dictionary.terms_of_words(stems);
  SentenceReading reading{.count = text.phrase_count + dictionary.size()};
  for (const int side : {0, 1}) {
    Lists& terms = reading.terms[side];
    for (int sentence = 0; sentence < text.words[side].size(); ++sentence) {
      int last = kNone;
      for (const int word : text.words[side][sentence]) {
        // Overlapping pairs of ideographs would bring each one twice.
        for (const int term : terms_of[word]) {
          if (term != last) terms.values.push_back(text.phrase_count + term);
        }
        last = terms_of[word].back();
      }
      terms.values.resize(std::min<Index>(std::ssize(terms.values), terms.offsets.back() + kMostTermsInSentence));
      terms.close();
    }
  }
  return reading;
}

Sparse terms_present(const Bitext& text, const SentenceReading& reading, int side) {
  Pairs held;
  for (int sentence = 0; sentence < text.words[side].size(); ++sentence) {
    for (const int phrase : text.phrases[side][sentence]) held.push_back({sentence, phrase});
    for (const int term : reading.terms[side][sentence]) held.push_back({sentence, term});
  }
  return ones_at(group_by_row(held, text.words[side].size()), reading.count);
}

}  // namespace cks
