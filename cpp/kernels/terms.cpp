#include "kernels/terms.h"

#include "support/random.h"

namespace cks {
namespace {

// Seeds of the hash, which keep a word apart from a stem or a run of the same letters.
constexpr std::uint64_t kWholeWord = 1;
constexpr std::uint64_t kStem = 2;
constexpr std::uint64_t kGram = 3;

constexpr int kWordEdge = ' ';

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
    terms.close();
  }
  return terms;
}

TermTable count_terms(const DocumentSet& documents, TermDictionary& dictionary) {
  const Lists terms_of = dictionary.terms_of_words(documents.spellings);
  TermTable table;
  table.columns = dictionary.size();
  Indices counts(table.columns, 0);
  for (int document = 0; document < documents.words.size(); ++document) {
    for (const int word : documents.words[document]) {
      for (const int term : terms_of[word]) {
        if (counts[term]++ == 0) table.terms.values.push_back(term);
      }
    }
    table.terms.close();
    for (const int term : table.terms[document]) {
      table.weights.push_back(static_cast<float>(std::exchange(counts[term], 0)));
    }
  }
  return table;
}

}  // namespace cks
