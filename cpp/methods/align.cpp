#include "methods/align.h"

#include <algorithm>
#include <cmath>

#include "facets/text/sentence_terms.h"
#include "facets/text/sentence_words.h"

namespace cks {
namespace {

constexpr int kRounds = 4;
constexpr int kCloseRounds = 2;
/// A word counts as its first few letters, which stands in for stemming in any language.
constexpr int kStemLetters = 5;
/// The words of a longer sentence are not read, since they are compared two by two.
constexpr int kMostTermsInSentence = 400;
/// Where there are no anchors the band is as wide as this many cuts allow.
constexpr int kCutsInBand = 2'000'000;
constexpr int kLeastReach = 16;
constexpr int kMostReach = 100;
/// An anchor needs a second one within this many sentences on both sides.
constexpr int kAnchorSupport = 4;
constexpr float kForbidden = -1e4;
constexpr float kTemper = 0.7;
constexpr float kShortlist = 1e-4;
constexpr float kW1 = 1;
constexpr float kW2 = 0.15;
constexpr float kFinal = 1;
constexpr int kShow = 0;

/// Each sentence's terms in reading order. Their ids follow those of the glossary's phrases.
struct Reading {
  std::array<Lists, 2> terms;
  int count = 0;
};

Reading read_terms(const Bitext& text) {
  Lists stems;
  for (int word = 0; word < text.spellings.size(); ++word) {
    const std::span<const int> letters = text.spellings[word];
    const bool is_number = letters.back() >= '0' && letters.back() <= '9';
    stems.values.insert(stems.values.end(), letters.begin(), is_number || std::ssize(letters) < kStemLetters ? letters.end() : letters.begin() + kStemLetters);
    stems.close();
  }
  TermDictionary dictionary({.ideographs = true});
  const Lists terms_of = dictionary.terms_of_words(stems);
  Reading reading{.count = text.phrase_count + dictionary.size()};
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

Sparse presence(const Bitext& text, const Reading& reading, int side) {
  Pairs held;
  for (int sentence = 0; sentence < text.words[side].size(); ++sentence) {
    for (const int phrase : text.phrases[side][sentence]) held.push_back({sentence, phrase});
    for (const int term : reading.terms[side][sentence]) held.push_back({sentence, term});
  }
  const Lists terms = group_by_row(held, text.words[side].size());
  return sparse_of(terms, std::vector<float>(terms.values.size(), 1), reading.count);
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

struct Part {
  Bead whole;
  BeadChances chances;
  Beads path;
};

}  // namespace

std::vector<Alignment> align(const Bitext& text, const Progress& progress) {
  const auto& [a, b] = text.forms;
  const Reading reading = read_terms(text);
  SentenceTerms terms({presence(text, reading, 0), presence(text, reading, 1)}, {a.lengths, b.lengths}, text.glossary);
  SentenceForm form(text.forms, std::accumulate(b.lengths.begin(), b.lengths.end(), 0.0) / std::accumulate(a.lengths.begin(), a.lengths.end(), 0.0) * (getenv("MEAN") ? 1.0 * a.lengths.size() / b.lengths.size() : 1));
  std::vector<Part> parts;
  for (auto& d : text.documents) parts.push_back({d});
  const int reach = std::clamp(kCutsInBand / (2 * text.words[0].size()), kLeastReach, kMostReach);
  std::vector<double> s1(parts.size()), s2(parts.size());
  for (int k = 0; k < kRounds + kCloseRounds; ++k) {
    auto t0 = clock();
    Beads path, beads;
    for (Part& part : parts) {
      std::ranges::copy(part.path, std::back_inserter(path));
      std::ranges::copy(part.chances.beads, std::back_inserter(beads));
    }
    for (int q = 1; q < std::ssize(path); ++q) if (!path[q].is_paired() && path[q - 1].is_paired()) beads.push_back(path[q]);
    if (k > 0) { form.learn(beads); terms.learn(path); }
    auto t1 = clock();
    const bool close = k >= kRounds;
    std::erase_if(beads, [](const Bead& x) { return !x.is_paired() || x.chance < 0.01; });
    Beads shortlist;
    for (Part& part : parts) {
      const Band band(part.whole, find_anchors(part.whole, terms), reach);
      terms.prepare(band);
      part.chances = bead_chances(band, [&](int i, int j, ByShape& odds) {
        form.score(i, j, odds);
        terms.add_to(i, j, odds);
        if (close) for (auto& r : odds) for (auto& x : r) x *= kTemper;
      }, progress);
      s1[&part - &parts[0]] = part.chances.log_odds;
      part.path = surest_path(part.whole, part.chances.beads);
      for (auto& x : part.chances.beads) if (x.chance > kShortlist) shortlist.push_back(x);
    }
    auto t2 = clock();
    if (kShow > 1) printf("round %d learn %.2f dp %.2f odds %.0f short %zu\n", k, (t1 - t0) / 1e6, (t2 - t1) / 1e6, s1[0], shortlist.size());
    if (!close) continue;
    const auto key = [](const Bead& x) { return std::array{x.sides[0].end, x.sides[1].end, x.sides[0].begin, x.sides[1].begin}; };
    std::ranges::sort(beads, {}, key);
    for (auto& x : shortlist) { auto it = std::ranges::lower_bound(beads, key(x), {}, key); x.chance = it != beads.end() && key(*it) == key(x) ? it->chance : 0; }
    const auto extra = word_for_word_odds(reading.terms, reading.count, shortlist, progress);
    if (kShow > 1) printf("words %.2f\n", (clock() - t2) / 1e6);
    for (Part& part : parts) {
      Beads anchors;
      std::ranges::copy_if(part.path, std::back_inserter(anchors), &Bead::is_paired);
      const auto end = [](const Bead& x) { return Pair{x.sides[0].end, x.sides[1].end}; };
      part.chances = bead_chances(Band(part.whole, anchors, kLeastReach), [&](int i, int j, ByShape& odds) {
        ByShape f;
        form.score(i, j, f);
        for (auto& r : odds) r.fill(kForbidden);
        odds[1][0] = kFinal * f[1][0]; odds[0][1] = kFinal * f[0][1];
        for (auto& x : std::ranges::equal_range(shortlist, Pair{i, j}, {}, end)) { float own = f[x.sides[0].size()][x.sides[1].size()];
          odds[x.sides[0].size()][x.sides[1].size()] = kFinal * (own + kW1 * (x.log_odds / kTemper - own) + kW2 * extra[&x - &shortlist[0]]); }
      }, progress);
      part.path = surest_path(part.whole, part.chances.beads);
      s2[&part - &parts[0]] = part.chances.log_odds;
    }
  }
  std::vector<Alignment> out;
  for (Part& part : parts) { out.push_back({part.path, part.chances.log_odds > 0});
    if (kShow) { int n = std::ranges::count_if(part.path, &Bead::is_paired); double m = std::min(part.whole.sides[0].size(), part.whole.sides[1].size()); double own = 0, c = 0; for (auto& x : part.path) if (x.is_paired()) own += x.log_odds, c += x.chance; printf("[%.2f %.2f %.2f n %.2f own %.2f c %.2f]", 0., s1[&part - &parts[0]] / m, part.chances.log_odds / m, n / m, own / n, c / n); } }
  return out;
}

}  // namespace cks
