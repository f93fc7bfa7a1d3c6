#include "methods/align.h"

#include <algorithm>
#include <cmath>

#include "facets/text/sentence_terms.h"

namespace cks {
namespace {

constexpr int kRounds = 7;
constexpr int kSentenceStem = 5;
constexpr int kSentenceGram = 0;
/// Where there are no anchors the band is as wide as this many cuts allow, within these bounds.
constexpr int kCutsInBand = 2'000'000;
constexpr int kLeastReach = 16;
constexpr int kMostReach = 150;
/// An anchor needs a second one within this many sentences on both sides.
constexpr int kAnchorSupport = 4;
constexpr float kForbidden = -1e9;

std::array<Sparse, 2> terms_of_sentences(const Bitext& text) {
  TermDictionary dictionary({.stem_length = kSentenceStem, .gram_length = kSentenceGram, .ideographs = true});
  const Lists terms_of = dictionary.terms_of_words(text.spellings);
  std::array<Sparse, 2> out;
  for (const int side : {0, 1}) {
    Pairs held;
    for (int sentence = 0; sentence < text.words[side].size(); ++sentence) {
      for (const int sign : text.signs[side][sentence]) held.push_back({sentence, sign});
      for (const int word : text.words[side][sentence]) {
        for (const int term : terms_of[word]) held.push_back({sentence, text.sign_count + term});
      }
    }
    const Lists terms = group_by_row(held, text.words[side].size());
    out[side] = sparse_of(terms, std::vector<float>(terms.values.size(), 1), text.sign_count + dictionary.size());
  }
  return out;
}

/// The longest chain of sentences whose likeliest partners keep their order and have a neighbour that agrees.
Beads find_anchors(const Bead& whole, const SentenceTerms& terms) {
  const Indices partners = terms.likeliest_partners(whole);
  Beads supported;
  for (int k = 0; k < std::ssize(partners); ++k) {
    const int i = whole.sides[0].begin + k;
    const int j = partners[k];
    const auto next = std::span(partners).subspan(k + 1, std::min<Index>(kAnchorSupport, std::ssize(partners) - k - 1));
    if (j != kNone && std::ranges::any_of(next, [&](int other) { return other > j && other <= j + kAnchorSupport; }))
      supported.push_back({{{{i, i + 1}, {j, j + 1}}}});
  }
  return heaviest_chain(supported, std::vector<float>(supported.size(), 1));
}

struct Round {
  std::vector<Alignment> documents;
  /// Every bead with a chance, in all the documents.
  Beads beads;
  double log_odds = 0;
};

Round align_once(const Bitext& text, const SentenceForm& form, SentenceTerms& terms, const Progress& progress) {
  const double sentences = text.words[0].size();
  std::array alone{std::vector<bool>(text.words[0].size()), std::vector<bool>(text.words[1].size())};
  const BeadOdds odds_at = [&](int i, int j, ByShape& odds) {
    form.score(i, j, odds);
    terms.add_to(i, j, odds);
  };
  Round round;
  for (std::size_t document = 0; document < text.documents.size(); ++document) {
    const auto [rows, cols] = text.documents[document].sides;
    const int reach = std::clamp(kCutsInBand / (2 * text.words[0].size()), kLeastReach, kMostReach);
    Beads path;
    double log_odds = 0;
    const auto align_until = [&](int i, int j) {
      const Bead part{{{{path.empty() ? rows.begin : path.back().sides[0].end, i}, {path.empty() ? cols.begin : path.back().sides[1].end, j}}}};
      const Band band(part, find_anchors(part, terms), reach);
      terms.prepare(band);
      const BeadChances chances = bead_chances(band, odds_at, progress.part(part.sides[0].begin / sentences, i / sentences));
      std::ranges::copy(surest_path(part, chances.beads), std::back_inserter(path));
      std::ranges::copy_if(chances.beads, std::back_inserter(round.beads), &Bead::is_paired);
      log_odds += chances.log_odds;
    };
    for (const Bead& known : text.known[document]) {
      if (!known.is_paired()) continue;
      align_until(known.sides[0].begin, known.sides[1].begin);
      path.push_back(known);
      round.beads.push_back(known);
    }
    align_until(rows.end, cols.end);
    // Sentences in a run say nothing about how often one is left out by itself.
    for (int k = 1; k + 1 < std::ssize(path); ++k) {
      if (!path[k].is_paired() && path[k - 1].is_paired()) round.beads.push_back(path[k]);
    }
    round.log_odds += log_odds;
    round.documents.push_back({std::move(path), log_odds > 0});
  }
  return round;
}

}  // namespace

std::vector<Alignment> align(const Bitext& text, const Progress& progress) {
  const auto& [a, b] = text.forms;
  SentenceTerms terms(terms_of_sentences(text), {a.lengths, b.lengths}, text.glossary);
  SentenceForm form(text.forms, std::accumulate(b.lengths.begin(), b.lengths.end(), 0.0) / std::accumulate(a.lengths.begin(), a.lengths.end(), 0.0));
  Round round;
  for (int k = 0; k < kRounds; ++k) {
    if (k > 0) {
      Beads path;
      for (const Alignment& document : round.documents) std::ranges::copy(document.path, std::back_inserter(path));
      form.learn(round.beads);
      terms.learn(path);
    }
    round = align_once(text, form, terms, progress.stage("aligning", 1.0 * k / kRounds, (k + 1.0) / kRounds));
  }
  return round.documents;
}

}  // namespace cks
