#include "refinement/refiner.h"

#include <algorithm>
#include <cmath>

#include "linalg/passes.h"
#include "refinement/anneal.h"
#include "refinement/starts.h"
#include "refinement/swap_search.h"
#include "refinement/whitening.h"

namespace cks {
namespace {

/// With this share of pairs leading, too few items can lack a partner to distort the rest.
constexpr double kNoOrphans = 0.98;
/// A start this well aligned is of near copies, which annealing would only blur.
constexpr double kNearCopies = 0.98;

constexpr int kShakes = 6;
constexpr int kShakeRounds = 10;
constexpr double kLeastPinned = 0.4;
constexpr double kMostPinned = 0.8;
/// The rival is not shaken, so a shaken match of unrelated sets beats it by more than others do.
constexpr double kShakenWorth = 0.6;

}  // namespace

Refiner::Refiner(const Polytope& polytope, int max_rounds, std::uint32_t seed)
    : polytope_(polytope), max_rounds_(max_rounds > 0 ? max_rounds : std::numeric_limits<int>::max()), random_(seed) {}

Candidate Refiner::refine(KernelPair kernels, Matrix plan, const Matrix* hints, const Progress& progress) {
  const Constraints& constraints = polytope_.constraints();
  Candidate out{.kernels = std::move(kernels), .led_by_hints = hints != nullptr};
  make_positive(out.kernels.a);
  make_positive(out.kernels.b);
  out.structure = {whiten(out.kernels.a), whiten(out.kernels.b)};
  const Indices rows = all_indices(polytope_.rows());
  const Indices start = constraints.best_partners(plan);
  const double start_alignment = out.structure.alignment(start, rows);

  AnnealOptions options{.bias = hints};
  const int planned = start_alignment > kNearCopies ? 0 : options.rounds;
  options.rounds = std::min(planned, max_rounds_);
  Annealed annealed = anneal(out.structure, out.structure.scores(std::exchange(plan, {})), polytope_, options, progress.part(0.1, 0.8));
  out.rounds = annealed.rounds;
  out.converged = annealed.settled || annealed.rounds == planned;
  out.partners = constraints.best_partners(annealed.logits);

  bool scores_stale = hints != nullptr;
  if (hints == nullptr && start_alignment > out.structure.alignment(out.partners, rows)) {
    out.partners = start;
    scores_stale = true;
  }
  if (polytope_.rows() <= kSmallSet) {
    out.partners = swap_search(out.structure, out.partners, constraints, hints, random_);
    scores_stale = true;
  }
  if (scores_stale) annealed.logits = out.structure.scores(out.partners);
  out.verdict = judge(out.structure, out.partners, annealed.logits, polytope_, random_);
  return out;
}

void Refiner::shake(Candidate& candidate, const Progress& progress) {
  const Structure& structure = candidate.structure;
  const Indices rows = all_indices(polytope_.rows());
  double best = structure.alignment(candidate.partners, rows);
  Matrix scores = structure.scores(candidate.partners);
  bool improved = false;
  for (int shake = 0; shake < kShakes; ++shake) {
    const double share = std::lerp(kLeastPinned, kMostPinned, random_.uniform());
    Constraints pinned{.forbidden = polytope_.constraints().forbidden};
    for (const int row : surest_rows(scores, candidate.partners, polytope_.constraints(), share, share)) {
      pinned.known.push_back({row, candidate.partners[row]});
    }
    const Polytope rest(polytope_.rows(), polytope_.cols(), std::move(pinned));
    const Matrix plan = plan_from_logits(uniform_noise(rest.rows(), rest.cols(), random_), rest);
    const Annealed annealed = anneal(structure, structure.scores(plan), rest, {.rounds = std::min(kShakeRounds, max_rounds_)});
    const Indices partners = polytope_.constraints().best_partners(annealed.logits);
    if (const double alignment = structure.alignment(partners, rows); alignment > best) {
      best = alignment;
      candidate.partners = partners;
      scores = structure.scores(partners);
      improved = true;
    }
    progress.report(static_cast<double>(shake + 1) / kShakes);
  }
  if (!improved) return;
  const Verdict verdict = judge(structure, candidate.partners, scores, polytope_, random_);
  candidate.verdict = {std::max(candidate.verdict.strength, kShakenWorth * verdict.strength), verdict.leading};
}

Anchored Refiner::settle(Candidate& candidate, const Progress& progress) const {
  Anchored anchored = anchor_all(candidate.kernels, std::move(candidate.structure), candidate.partners);
  if (polytope_.rows() <= kSmallSet) return anchored;
  if (candidate.verdict.leading >= kNoOrphans && polytope_.rows() == polytope_.cols()) {
    candidate.partners = polytope_.constraints().best_partners(anchored.scores);
    return anchored;
  }
  Matrix scores = std::exchange(anchored, {}).scores;
  return reanchor(candidate.kernels, std::move(scores), candidate.partners, polytope_.constraints(), progress);
}

}  // namespace cks
