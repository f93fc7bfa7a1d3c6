// The parts of the default method that bench/ablation switches off, one at a time. No public option reaches this.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cks {

/// Ask only at the point where the stage would run, so that the benchmark knows which inputs it could affect.
bool stage_is_on(std::string_view name);

std::vector<std::string> stage_names();

/// Switches these off and all others on, and forgets which were asked about.
void switch_off_stages(const std::vector<std::string>& names);

std::vector<std::string> stages_asked_about();

}  // namespace cks
