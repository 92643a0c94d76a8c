#pragma once

#include <stdexcept>

#include "core/base/translation.h"

namespace mote {

// A failure that the user can act on: bad input, a full disk, no display. The message is one line, and is translated.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> pattern, Args&&... args)
        : std::runtime_error(fmt::format(fmt::runtime(tr({pattern.get().data(), pattern.get().size()})),
                                         std::forward<Args>(args)...)) {}
};

// Thrown through long work to end it. It is no failure, so nothing that shows an Error catches it.
class Cancelled : public std::exception {};

}  // namespace mote
