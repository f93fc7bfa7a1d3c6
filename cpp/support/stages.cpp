#include "support/stages.h"

#include <algorithm>
#include <array>
#include <cassert>

namespace cks {
namespace {

constexpr auto kStageNames = std::to_array<std::string_view>({
    "brief start",  "further views", "apex view",    "rank start",      "guided start",    "term start",
    "centre start", "outlier start", "swap search",  "shaking",         "view weights",    "whitening on anchors",
    "exchanges",    "whole match",   "clusters",     "symmetries",      "learned weights", "learned terms",
    "rotation",     "linear map",    "length",       "shared words",    "spellings",       "punctuation",
    "openings",     "columns",       "letter start", "aligned letters", "degree start",    "degrees",
    "neighbours",
});

std::array<bool, kStageNames.size()> stage_off{};
std::array<bool, kStageNames.size()> stage_asked{};

}  // namespace

bool stage_is_on(std::string_view name) {
  const auto stage = static_cast<std::size_t>(std::ranges::find(kStageNames, name) - kStageNames.begin());
  assert(stage < kStageNames.size());
  stage_asked[stage] = true;
  return !stage_off[stage];
}

std::vector<std::string> stage_names() { return {kStageNames.begin(), kStageNames.end()}; }

void switch_off_stages(const std::vector<std::string>& names) {
  stage_asked = {};
  for (std::size_t stage = 0; stage < kStageNames.size(); ++stage)
    stage_off[stage] = std::ranges::find(names, kStageNames[stage]) != names.end();
}

std::vector<std::string> stages_asked_about() {
  std::vector<std::string> names;
  for (std::size_t stage = 0; stage < kStageNames.size(); ++stage) {
    if (stage_asked[stage]) names.emplace_back(kStageNames[stage]);
  }
  return names;
}

}  // namespace cks
