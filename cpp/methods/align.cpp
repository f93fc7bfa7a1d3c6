#include "methods/align.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "facets/text/sentence_terms.h"
#include "facets/text/sentence_words.h"

namespace cks {
namespace {

/// How often the terms are learned again while the path is sought, and at most while its cuts are settled.
constexpr int kSearchRounds = 3;
constexpr int kSettlingRounds = 3;
/// A path is settled once a round changes less than this share of it.
constexpr double kSettledShare = 0.015;
/// Without anchors, the band reaches this far from a straight line, or as far as this many cuts allow.
constexpr int kUsualReach = 100;
constexpr int kLeastReach = 16;
constexpr int kUsualCuts = 1'500'000;

/// Words are far from independent, and both directions count the same evidence, so it is weighed down.
struct Weights {
  float form;
  float terms;
  float words;
};
constexpr Weights kForSearch{1, 0.2, 0};
constexpr Weights kForShortlist{0.7, 0.14, 0};
constexpr Weights kForPath{1, 0.12, 0.15};
/// The weights that find the best path are too sure of it.
constexpr Weights kForConfidence{0.8, 0.012, 0.045};

/// A translation's beads average this many log odds for each e-fold of sentences: more text can fit more noise.
constexpr double kEvidenceByLogSize = 0.35;
/// The verdict counts each stretch that is left out against the document.
constexpr double kDoubtByGap = 4;

/// The sentences of a document between two known beads, which are aligned apart from the rest.
struct Passage {
  int document;
  Bead whole;
  /// The known bead that follows it, if any.
  Beads known;
  /// Every paired bead with a chance.
  Beads likely;
  Beads path;
};

std::vector<Passage> passages_of(const Bitext& text) {
  std::vector<Passage> passages;
  for (int document = 0; document < std::ssize(text.documents); ++document) {
    Bead rest = text.documents[document];
    for (const Bead& known : text.known[document]) {
      passages.push_back({document, rest, {known}});
      for (const int side : {0, 1}) {
        passages.back().whole.sides[side].end = known.sides[side].begin;
        rest.sides[side].begin = known.sides[side].end;
      }
    }
    passages.push_back({document, rest});
  }
  return passages;
}

Band band_along(const Passage& passage) {
  Beads anchors;
  std::ranges::copy_if(passage.path, std::back_inserter(anchors), &Bead::is_paired);
  return {passage.whole, anchors, kLeastReach};
}

class Aligner {
 public:
  explicit Aligner(const Bitext& text)
      : text_(text),
        reading_(read_sentences(text)),
        terms_({terms_present(text, reading_, 0), terms_present(text, reading_, 1)},
               {text.forms[0].lengths, text.forms[1].lengths}, text.glossary),
        form_(text.forms, 1) {}

  /// Finds each document's path, starting within `reach` of a straight line. Returns whether any is a translation.
  bool search(int reach, const Progress& progress) {
    passages_ = passages_of(text_);
    doubts_.assign(text_.documents.size(), 0);
    start(reach, progress.part(0, 0.4));
    const Progress rounds = progress.part(0.4, 1);
    for (int round = 0; round < kSearchRounds; ++round) {
      learn();
      follow_anchors(std::min(reach, kUsualReach), kUsualCuts / 2,
                     rounds.part(1.0 * round / kSearchRounds, (round + 1.0) / kSearchRounds));
    }
    judge();
    return !translations().empty();
  }

  /// Scores the likely beads of the translations word for word, and decodes again. Returns whether little changed.
  bool settle(const Progress& progress) {
    learn();
    const Beads shortlist = shortlist_beads();
    const std::vector<float> words =
        word_for_word_odds(reading_.terms, reading_.count, shortlist, progress.part(0.2, 0.9));
    double beads = 0;
    double changed = 0;
    for (Passage* passage : translations()) {
      const Band band = band_along(*passage);
      const Beads before = std::exchange(passage->likely, decode_among(band, shortlist, words, kForPath));
      passage->path = surest_path(passage->whole, passage->likely);
      set_chances(passage->whole, decode_among(band, shortlist, words, kForConfidence), passage->path);
      for (const Bead& bead : passage->likely) {
        beads += bead.chance;
        changed += std::max(bead.chance - chance_of(bead, before), 0.0F);
      }
    }
    return changed <= kSettledShare * beads;
  }

  [[nodiscard]] std::vector<Alignment> alignments() const {
    std::vector<Alignment> out(text_.documents.size());
    for (const Passage& passage : passages_) {
      auto& [path, reliable] = out[passage.document];
      const double doubt = doubts_[passage.document];
      reliable = doubt <= 0;
      for (Bead bead : passage.path) {
        const int side = bead.sides[0].size() > 0 ? 0 : 1;
        if (std::ranges::binary_search(text_.forms[side].untranslated, bead.sides[side].begin))
          bead.chance = 1;
        else
          bead.chance = static_cast<float>(bead.chance / (1 + std::exp(doubt)));
        path.push_back(bead);
      }
      std::ranges::copy(passage.known, std::back_inserter(path));
    }
    return out;
  }

 private:
  /// The passages of the documents that have not been judged unrelated.
  std::vector<Passage*> translations() {
    std::vector<Passage*> out;
    for (Passage& passage : passages_) {
      if (doubts_[passage.document] <= 0) out.push_back(&passage);
    }
    return out;
  }

  BeadChances decode(const Band& band, Weights weights, const Progress& progress) {
    terms_.prepare(band);
    const BeadOdds odds_at = [&](int i, int j, ByShape& odds) {
      form_.score(i, j, weights.form, odds);
      terms_.add_to(i, j, weights.terms, odds);
    };
    return bead_chances(band, odds_at, progress);
  }

  /// Returns the log odds of all the passages.
  double follow_anchors(int reach, int spare_cuts, const Progress& progress) {
    const double sentences = text_.words[0].size();
    double log_odds = 0;
    for (Passage& passage : passages_) {
      const Range rows = passage.whole.sides[0];
      const Band band(passage.whole, terms_.anchors(passage.whole, passage.path), reach, spare_cuts);
      BeadChances chances = decode(band, kForSearch, progress.part(rows.begin / sentences, rows.end / sentences));
      passage.likely = std::move(chances.beads);
      passage.path = surest_path(passage.whole, passage.likely);
      log_odds += chances.log_odds;
    }
    return log_odds;
  }

  /// The whole texts give the ratio of lengths unless much is missing, and their average sentences do unless one
  /// language makes more of them. So where the two differ both are tried.
  void start(int reach, const Progress& progress) {
    constexpr double kAlike = 0.1;
    const auto& [a, b] = text_.forms;
    const double of_texts =
        std::reduce(b.lengths.begin(), b.lengths.end(), 0.0) / std::reduce(a.lengths.begin(), a.lengths.end(), 0.0);
    const double of_sentences =
        of_texts * static_cast<double>(a.lengths.size()) / static_cast<double>(b.lengths.size());
    terms_.learn({});
    form_ = SentenceForm(text_.forms, of_texts);
    const double log_odds = follow_anchors(reach, 0, progress.part(0, 0.5));
    if (std::abs(of_sentences / of_texts - 1) < kAlike) return;
    std::vector<Passage> first = passages_;
    form_ = SentenceForm(text_.forms, of_sentences);
    if (follow_anchors(reach, 0, progress.part(0.5, 1)) < log_odds) passages_ = std::move(first);
  }

  void learn() {
    Beads path;
    Beads beads;
    for (const Passage* passage : translations()) {
      std::ranges::copy(passage->path, std::back_inserter(path));
      std::ranges::copy(passage->likely, std::back_inserter(beads));
      std::ranges::copy(passage->known, std::back_inserter(path));
      std::ranges::copy(passage->known, std::back_inserter(beads));
    }
    // Only the first sentence of a run says how often one is left out.
    for (std::size_t k = 1; k < path.size(); ++k) {
      if (!path[k].is_paired() && path[k - 1].is_paired()) beads.push_back(path[k]);
    }
    form_.learn(beads);
    terms_.learn(path);
  }

  void judge() {
    const double needed = kEvidenceByLogSize * std::log(1 + std::min(text_.words[0].size(), text_.words[1].size()));
    std::vector<double> beads(doubts_.size(), 0);
    for (const Passage& passage : passages_) {
      double& doubt = doubts_[passage.document];
      bool in_step = true;
      for (const Bead& bead : passage.path) {
        if (bead.is_paired())
          doubt -= bead.log_odds;
        else if (in_step)
          doubt += kDoubtByGap;
        in_step = bead.is_paired();
        beads[passage.document] += static_cast<int>(in_step);
      }
      if (!passage.known.empty()) doubt -= kDoubtByGap + needed;
    }
    for (std::size_t document = 0; document < doubts_.size(); ++document) {
      // A few lines in common, such as a notice, do not make a translation.
      const auto [a, b] = text_.documents[document].sides;
      doubts_[document] += needed * std::max(beads[document], std::min(a.size(), b.size()) / 2.0);
    }
  }

  /// The beads near each path that deserve a closer look. Each has its last chance, and the log odds of its terms.
  Beads shortlist_beads() {
    Beads shortlist;
    ByShape form{};
    for (const Passage* passage : translations()) {
      for (const Bead& bead : decode(band_along(*passage), kForShortlist, {}).beads) {
        const auto [a, b] = bead.sides;
        form_.score(a.end, b.end, kForShortlist.form, form);
        const float of_terms = (bead.log_odds - form[a.size()][b.size()]) / kForShortlist.terms;
        shortlist.push_back({bead.sides, chance_of(bead, passage->likely), of_terms});
      }
    }
    return shortlist;
  }

  [[nodiscard]] Beads decode_among(const Band& band, const Beads& shortlist, const std::vector<float>& words,
                                   Weights weights) const {
    ByShape form{};
    const BeadOdds odds_at = [&](int i, int j, ByShape& odds) {
      const auto ending_here = std::ranges::equal_range(shortlist, Pair{i, j}, {}, &Bead::last_cut);
      form_.score(i, j, weights.form, form);
      for (auto& row : odds) row.fill(kRuledOut);
      odds[1][0] = form[1][0];
      odds[0][1] = form[0][1];
      for (const Bead& bead : ending_here) {
        const auto [k, l] = Pair{bead.sides[0].size(), bead.sides[1].size()};
        odds[k][l] = form[k][l] + weights.terms * bead.log_odds + weights.words * words[&bead - shortlist.data()];
      }
    };
    return bead_chances(band, odds_at, {}).beads;
  }

  const Bitext& text_;
  SentenceReading reading_;
  SentenceTerms terms_;
  SentenceForm form_;
  std::vector<Passage> passages_;
  /// For each document, the log odds against its being a translation.
  std::vector<double> doubts_;
};

}  // namespace

std::vector<Alignment> align(const Bitext& text, const Progress& progress) {
  Aligner aligner(text);
  const int affordable = std::max(kUsualCuts / (2 * text.words[0].size()), kLeastReach);
  const int reach = std::min(affordable, kUsualReach);
  // Where both texts have much that the other lacks, the path never comes near the straight line.
  if (!aligner.search(reach, progress.stage("searching", 0, 0.45)) && text.words[1].size() > reach)
    aligner.search(3 * affordable, progress.stage("searching", 0.45, 0.55));
  const Progress settling = progress.stage("refining", 0.55, 1);
  for (int round = 0; round < kSettlingRounds; ++round) {
    if (aligner.settle(settling.next_part(round))) break;
  }
  return aligner.alignments();
}

}  // namespace cks
