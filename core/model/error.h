#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace mote {

// A failure that the user can act on: bad input, a full disk, no display. The message is one line.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace mote
