#include "refinement/refiner.h"

#include <algorithm>
#include <cmath>

#include "assignment/greedy.h"
#include "refinement/anneal.h"
#include "refinement/clusters.h"
#include "refinement/starts.h"
#include "refinement/swap_search.h"
#include "refinement/uncross.h"
#include "refinement/whitening.h"

namespace cks {
namespace {

constexpr Index kRefinementRank = 320;
constexpr int kLowRankRounds = 9;
constexpr AnnealOptions kFullRankFinish{.rounds = 1, .first_sharpness = 3};
/// With this share of pairs leading, too few items can lack a partner to distort the rest.
constexpr double kNoOrphans = 0.96;
/// A start this well aligned is of near copies, which annealing would only blur.
constexpr double kNearCopies = 0.98;
/// A plan with less than this weight on each row's favourite is too blurred to be worth rounding.
constexpr double kLeastSharpStart = 0.3;

constexpr int kMostShakes = 10;
constexpr int kShakesWithoutGain = 3;
constexpr AnnealOptions kShakeAnnealing{.rounds = 6, .first_sharpness = 2};
constexpr double kLeastAnchored = 0.35;
constexpr double kMostAnchored = 0.65;
/// The rival is not shaken, so a shaken match of unrelated sets beats it by more than others do.
constexpr double kShakenWorth = 0.45;

KernelPair positive(KernelPair kernels) {
  make_positive(kernels.a);
  make_positive(kernels.b);
  return kernels;
}

AnnealOptions capped(AnnealOptions options, int max_rounds) {
  options.rounds = std::min(options.rounds, max_rounds);
  return options;
}

}  // namespace

Refiner::Refiner(const Polytope& polytope, int max_rounds, std::uint32_t seed)
    : polytope_(polytope), max_rounds_(max_rounds > 0 ? max_rounds : std::numeric_limits<int>::max()), random_(seed) {}

Candidate Refiner::refine(KernelPair kernels, Matrix plan, const Matrix* hints, const Progress& progress) {
  const Constraints& constraints = polytope_.constraints();
  Candidate out{.led_by_hints = hints != nullptr};
  kernels = positive(std::move(kernels));
  if (low_rank()) {
    out.structure = low_rank_structure(std::exchange(kernels, {}), kRefinementRank);
  } else {
    out.structure = std::make_unique<DenseStructure>(whiten(kernels.a), whiten(kernels.b));
    out.kernels = std::move(kernels);
  }
  const Structure& structure = *out.structure;
  const bool small = polytope_.rows() <= kSmallSet;
  const bool sharp = drop_faint_weights(plan).weight >= kLeastSharpStart || small;
  const Indices start = sharp ? good_partners(plan, constraints) : Indices();
  const double start_alignment = sharp ? structure.alignment(start) : -1;

  AnnealOptions options{.bias = hints};
  if (low_rank()) options.rounds = kLowRankRounds;
  if (start_alignment > kNearCopies) options.rounds = 0;
  Annealed annealed = anneal(structure, structure.scores(std::move(plan)), polytope_, capped(options, max_rounds_),
                             progress.part(0.1, 0.8));
  out.rounds = annealed.rounds;
  out.converged = annealed.settled || annealed.rounds == options.rounds;
  const Indices annealed_partners = out.partners = round_logits(annealed.logits, polytope_);

  if (sharp && hints == nullptr && start_alignment > structure.alignment(out.partners)) out.partners = start;
  if (small) out.partners = swap_search(structure, out.partners, constraints, hints, random_);
  if (hints != nullptr || out.partners != annealed_partners) annealed.logits = structure.scores(out.partners);
  out.verdict = judge(structure, out.partners, annealed.logits, polytope_, random_);
  return out;
}

void Refiner::shake(Candidate& candidate, const Progress& progress) {
  const Structure& structure = *candidate.structure;
  const Constraints& constraints = polytope_.constraints();
  double best = structure.alignment(candidate.partners);
  Matrix scores = structure.scores(candidate.partners);
  int last_gain = -1;
  for (int shake = 0; shake < kMostShakes && shake - last_gain <= kShakesWithoutGain; ++shake) {
    // Two groups that have swapped partners each look sure up close, but not in the broad structure.
    const std::vector<float> sureness =
        shake % 2 == 0 ? broad_cosines(candidate.kernels, candidate.partners) : margins(scores, candidate.partners);
    const double share = std::lerp(kLeastAnchored, kMostAnchored, random_.uniform());
    Matrix fresh =
        anchor(candidate.kernels, candidate.partners, surest_rows(sureness, constraints, share, share)).scores;
    Annealed annealed = anneal(structure, std::move(fresh), polytope_, capped(kShakeAnnealing, max_rounds_));
    const Indices partners = constraints.best_partners(annealed.logits);
    if (const double alignment = structure.alignment(partners); alignment > best) {
      best = alignment;
      candidate.partners = partners;
      scores = std::move(annealed.logits);
      last_gain = shake;
    }
    progress.report(static_cast<double>(shake + 1) / kMostShakes);
  }
  if (last_gain < 0) return;
  const Verdict verdict = judge(structure, candidate.partners, scores, polytope_, random_);
  candidate.verdict = {std::max(candidate.verdict.strength, kShakenWorth * verdict.strength), verdict.leading};
}

void Refiner::finish_at_full_rank(Candidate& candidate, KernelPair kernels, const Progress& progress) const {
  for (Matrix* kernel : {&kernels.a, &kernels.b}) {
    make_positive(*kernel);
    *kernel = whiten(std::move(*kernel));
  }
  progress.report(0.3);
  auto dense = std::make_unique<DenseStructure>(std::move(kernels.a), std::exchange(kernels.b, {}));
  Matrix scores = candidate.structure->scores(candidate.partners);
  candidate.structure = std::move(dense);
  const Annealed annealed = anneal(*candidate.structure, std::move(scores), polytope_,
                                   capped(kFullRankFinish, max_rounds_), progress.part(0.3, 1));
  candidate.partners = polytope_.constraints().best_partners(annealed.logits);
}

Anchored Refiner::settle(Candidate& candidate, const std::function<KernelPair()>& kernels,
                         const Progress& progress) const {
  const Constraints& constraints = polytope_.constraints();
  if (low_rank() && candidate.verdict.promising() && !candidate.verdict.flawless())
    finish_at_full_rank(candidate, kernels(), progress.part(0, 0.8));
  const bool square = polytope_.rows() == polytope_.cols();
  Anchored anchored = square || low_rank()
                          ? anchor_all(*candidate.structure, candidate.partners)
                          : anchor(candidate.kernels, candidate.partners, all_indices(polytope_.rows()));
  if (polytope_.rows() <= kSmallSet) return anchored;
  // Low-rank scores leave many pairs in doubt that the full ones settle.
  const double leading =
      low_rank() ? positive_share(margins(anchored.scores, candidate.partners)) : candidate.verdict.leading;
  const bool affordable = !low_rank() || polytope_.cols() <= kMostItemsToReanchor;
  if ((!square || leading < kNoOrphans) && candidate.verdict.promising() && affordable) {
    Matrix scores = std::exchange(anchored, {}).scores;
    if (low_rank()) candidate.kernels = positive(kernels());
    anchored = reanchor(candidate.kernels, std::move(scores), candidate.partners, constraints, progress);
  }
  uncross_anchors(anchored, candidate.partners, constraints);
  candidate.partners = constraints.best_partners(anchored.scores);
  return anchored;
}

}  // namespace cks
