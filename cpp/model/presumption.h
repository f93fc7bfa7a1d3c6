// A fit to its own chances stays near where it starts. These give it the pairs to start from.
#pragma once

#include "model/model.h"

namespace cks {

/// Where most items have a partner, a pair is likely because all else is taken. Where few have, pairs that count on
/// that vouch for one another until nothing is left. The fit cannot tell which holds, but the verdict can.
enum class Presumption : std::uint8_t { kMostHavePartners, kFewHavePartners };

/// What the first fit takes for right: the pairs that are vouched for, the leading pairs above the bar at which they
/// are most exclusive, and those presumed. The other leading pairs sit out.
Table first_chances(const Model& model, const Decoder& decoder, Presumption presumption);

/// The fit would never find partners that look unlike those it has, such as ones that only a learned comparison knows.
/// But they stand out among the items that are left, and are then taken for right.
void add_exclusive_pairs(Table& chances, const Table& odds, const Rules& rules);

/// The fitted odds, with a say for the vouched ones, which nothing was fitted to. They lift a pair while too few are
/// likely to fit anything. They weigh a little against one that shares hardly anything, such as a date alone, since
/// the fit is neutral about such pairs, and would let them in or not by chance.
Table odds_held_to(const Table& vouched, const Model& model, const Rules& rules, double overlap);

}  // namespace cks
