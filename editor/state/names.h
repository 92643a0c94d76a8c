#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace mote {

// As much of a name as fits, with "…" for its middle: names in a series differ at their ends.
std::string shortened(std::string_view name, const std::function<bool(std::string_view)>& fits);

}  // namespace mote
